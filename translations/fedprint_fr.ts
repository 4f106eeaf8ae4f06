<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name>AxisText</name>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (échelle log)</translation>
    </message>
    <message>
        <source>%1 (%2, log scale)</source>
        <translation>%1 (%2, échelle log)</translation>
    </message>
</context>
<context>
    <name>BarPainter</name>
    <message>
        <source>%1 of the total</source>
        <translation>%1 du total</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Shows %1 evenly spaced rows of %2.</source>
        <translation>Affiche %1 lignes régulièrement espacées sur %2.</translation>
    </message>
</context>
<context>
    <name>CalibrationPage</name>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modélisé</translation>
    </message>
    <message>
        <source>A measured copy of “%1” will be added beside it.</source>
        <translation>Une copie mesurée de «&#xa0;%1&#xa0;» sera ajoutée à côté.</translation>
    </message>
    <message>
        <source>“%1” will use the measured figures.</source>
        <translation>«&#xa0;%1&#xa0;» utilisera les valeurs mesurées.</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, mesuré</translation>
    </message>
    <message>
        <source>Runs to use</source>
        <translation>Exécutions à utiliser</translation>
    </message>
    <message>
        <source>In the selected runs, every epoch counted</source>
        <translation>Dans les exécutions choisies, toutes époques comptées</translation>
    </message>
    <message>
        <source>&amp;Use the selected runs for</source>
        <translation>&amp;Utiliser ces exécutions pour</translation>
    </message>
    <message>
        <source>&amp;Samples trained on</source>
        <translation>É&amp;chantillons traités</translation>
    </message>
    <message>
        <source>The samples must be a number.</source>
        <translation>Les échantillons doivent être un nombre.</translation>
    </message>
    <message>
        <source>Take the &amp;hardware&apos;s name from the file</source>
        <translation>Reprendre le nom du &amp;matériel du fichier</translation>
    </message>
    <message>
        <source>Take the c&amp;ountry from the file</source>
        <translation>Reprendre le &amp;pays du fichier</translation>
    </message>
    <message>
        <source>“%1” will use the measured figures, as will every option that trains its model on the same machines.</source>
        <translation>«&#xa0;%1&#xa0;» utilisera les valeurs mesurées, comme toute option qui entraîne son modèle sur les mêmes machines.</translation>
    </message>
    <message>
        <source>&amp;Keep the modelled option, to compare with</source>
        <translation>&amp;Garder l&apos;option modélisée, pour comparer</translation>
    </message>
</context>
<context>
    <name>CanvasText</name>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>%1 is on a linear scale: a log scale cannot show zero.</source>
        <translation>%1 est en échelle linéaire&#xa0;: une échelle log ne peut afficher zéro.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1&#xa0;: %2 (%3)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>CarbonActions</name>
    <message>
        <source>Count the &amp;Network</source>
        <translation>Compter le &amp;réseau</translation>
    </message>
    <message>
        <source>Adds the term of Qiu et al.&apos;s Eq. 1 that their tables leave out: 5 kWh for each GB uploaded</source>
        <translation>Ajoute le terme de l&apos;éq. 1 de Qiu et al. omis dans leurs tableaux&#xa0;: 5 kWh par Go envoyé</translation>
    </message>
    <message>
        <source>Switch the network term</source>
        <translation>Basculer le terme réseau</translation>
    </message>
    <message>
        <source>The modes cannot be compared.</source>
        <translation>Les modes ne peuvent pas être comparés.</translation>
    </message>
    <message>
        <source>Compare modes</source>
        <translation>Comparer les modes</translation>
    </message>
    <message>
        <source>&amp;Fleet…</source>
        <translation>&amp;Parc…</translation>
    </message>
    <message>
        <source>Compare &amp;Modes</source>
        <translation>Comparer les &amp;modes</translation>
    </message>
    <message>
        <source>&amp;Catalogues…</source>
        <translation>&amp;Catalogues…</translation>
    </message>
    <message>
        <source>Look up new entries</source>
        <translation>Rechercher les nouvelles entrées</translation>
    </message>
    <message>
        <source>Read at equal quality</source>
        <translation>Lire à qualité égale</translation>
    </message>
</context>
<context>
    <name>CarbonCharts</name>
    <message>
        <source>Includes an extrapolation.</source>
        <translation>Comprend une extrapolation.</translation>
    </message>
    <message>
        <source>%1 (diverged)</source>
        <translation>%1 (a divergé)</translation>
    </message>
    <message>
        <source>CO₂e by term</source>
        <translation>CO₂e par terme</translation>
    </message>
    <message>
        <source>%1: %2 of the footprint of %3</source>
        <translation>%1&#xa0;: %2 de l&apos;empreinte de %3</translation>
    </message>
    <message>
        <source>Shows %1 of %2 results, around the selected one.</source>
        <translation>Affiche %1 résultats sur %2, autour de la sélection.</translation>
    </message>
    <message>
        <source>%1: %2 of the footprint</source>
        <translation>%1&#xa0;: %2 de l&apos;empreinte</translation>
    </message>
    <message>
        <source>CO₂e by site</source>
        <translation>CO₂e par site</translation>
    </message>
    <message>
        <source>No input has a range. Your own figures count as exact until you give them one.</source>
        <translation>Aucune entrée n&apos;a de plage. Vos propres valeurs sont tenues pour exactes tant que vous n&apos;en indiquez pas.</translation>
    </message>
    <message>
        <source>Input at its lowest</source>
        <translation>Entrée au minimum</translation>
    </message>
    <message>
        <source>Input at its highest</source>
        <translation>Entrée au maximum</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>Actuel&#xa0;: %1</translation>
    </message>
    <message>
        <source>The input that matters most: %1</source>
        <translation>L&apos;entrée qui compte le plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, with one input at a time at the ends of its range</source>
        <translation>%1, avec une entrée à la fois aux bornes de sa plage</translation>
    </message>
    <message>
        <source>The %1 widest of %2 inputs.</source>
        <translation>Les %1 entrées les plus influentes sur %2.</translation>
    </message>
    <message>
        <source>None of the changes tried saves as much as half a per cent.</source>
        <translation>Aucun des changements essayés n&apos;économise un demi pour cent.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Économie</translation>
    </message>
    <message>
        <source>%1: %2 less CO₂e</source>
        <translation>%1&#xa0;: %2 de CO₂e en moins</translation>
    </message>
    <message>
        <source>%1, with one change at a time</source>
        <translation>%1, avec un changement à la fois</translation>
    </message>
    <message>
        <source>Savings overlap, so they do not add up.</source>
        <translation>Les économies se recoupent et ne s&apos;additionnent donc pas.</translation>
    </message>
    <message>
        <source>The start time makes no difference, as no place that emits has an hourly profile. Enter one under Location, as hourly intensity.</source>
        <translation>L&apos;heure de début ne change rien, car aucun lieu émetteur n&apos;a de profil horaire. Saisissez-en un sous Lieu, en intensité horaire.</translation>
    </message>
    <message>
        <source>Start hour (UTC)</source>
        <translation>Heure de début (UTC)</translation>
    </message>
    <message>
        <source>Starting at %1:00 UTC saves %2 against the mean and %3 against %4:00</source>
        <translation>Démarrer à %1:00 UTC évite %2 par rapport à la moyenne et %3 par rapport à %4:00</translation>
    </message>
    <message>
        <source>%1, on an average day; the dashed line is the mean</source>
        <translation>%1, un jour moyen&#xa0;; la ligne en tirets est la moyenne</translation>
    </message>
    <message>
        <source>No hourly profile, so the yearly mean: %1.</source>
        <translation>Pas de profil horaire, donc la moyenne annuelle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>CO₂e %1 above “%2”</source>
        <translation>CO₂e %1 au-dessus de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Below zero, %1 emits less.</source>
        <translation>Sous zéro, %1 émet moins.</translation>
    </message>
    <message>
        <source>CO₂e saved %1</source>
        <translation>CO₂e économisé %1</translation>
    </message>
    <message>
        <source>Thin lines show the likely range.</source>
        <translation>Les traits fins montrent la plage probable.</translation>
    </message>
    <message>
        <source>%1 (target missed)</source>
        <translation>%1 (cible manquée)</translation>
    </message>
    <message>
        <source>These options count different things, so they do not compare.</source>
        <translation>Ces options ne comptent pas les mêmes choses et ne sont donc pas comparables.</translation>
    </message>
    <message>
        <source>%1, by site.</source>
        <translation>%1, par site.</translation>
    </message>
    <message>
        <source>This option gives no useful model, so put that right first.</source>
        <translation>Cette option ne donne aucun modèle utile&#xa0;; corrigez cela d&apos;abord.</translation>
    </message>
</context>
<context>
    <name>ChartExport</name>
    <message>
        <source>%1: the name must end in .png, .svg, .pdf or .csv.</source>
        <translation>%1: le nom doit se terminer par .png, .svg, .pdf ou .csv.</translation>
    </message>
    <message>
        <source>There is no chart to export. %1</source>
        <translation>Aucun graphique à exporter. %1</translation>
    </message>
    <message>
        <source>%1: the chart could not be drawn.</source>
        <translation>%1: le graphique n&apos;a pas pu être tracé.</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels, not %3.</source>
        <translation>La largeur doit être de %1 à %2 pixels, et non %3.</translation>
    </message>
    <message>
        <source>There is not enough memory for an image %1 pixels wide.</source>
        <translation>Mémoire insuffisante pour une image de %1 pixels de large.</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>Estimate without training</source>
        <translation>Estimation sans entraînement</translation>
    </message>
    <message>
        <source>Imported run</source>
        <translation>Exécution importée</translation>
    </message>
    <message>
        <source>Published data</source>
        <translation>Données publiées</translation>
    </message>
    <message>
        <source>Simulated estimate</source>
        <translation>Estimation simulée</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>Extrapolé</translation>
    </message>
    <message>
        <source>grid: %1</source>
        <translation>réseau électrique&#xa0;: %1</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activé</translation>
    </message>
    <message>
        <source>off</source>
        <translation>désactivé</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>%1 (server)</source>
        <translation>%1 (serveur)</translation>
    </message>
    <message>
        <source>%1 (group %2)</source>
        <translation>%1 (groupe %2)</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>Nothing has been trained with these settings yet.</source>
        <translation>Rien n&apos;a encore été entraîné avec ces réglages.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>%1 has no result. %2</source>
        <translation>%1 n&apos;a pas de résultat. %2</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Cost a year (%1)</source>
        <translation>Coût par an (%1)</translation>
    </message>
    <message>
        <source>counts electricity without waiting or server</source>
        <translation>compte l&apos;électricité hors attente et serveur</translation>
    </message>
    <message>
        <source>counts electricity and making hardware</source>
        <translation>compte l&apos;électricité et la fabrication du matériel</translation>
    </message>
    <message>
        <source>counts electricity in use</source>
        <translation>compte l&apos;électricité à l&apos;usage</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <translation>répétition %1</translation>
    </message>
    <message>
        <source>repeats %1 to %2</source>
        <translation>répétitions %1 à %2</translation>
    </message>
    <message>
        <source>repeats %1</source>
        <translation>répétitions %1</translation>
    </message>
    <message>
        <source>last layer only</source>
        <translation>dernière couche seule</translation>
    </message>
    <message>
        <source>CO₂e %1</source>
        <translation>CO₂e %1</translation>
    </message>
</context>
<context>
    <name>Charts</name>
    <message>
        <source>Trust radar</source>
        <translation>Radar de confiance</translation>
    </message>
    <message>
        <source>Why one wins on trust</source>
        <translation>Pourquoi l&apos;un gagne en confiance</translation>
    </message>
    <message>
        <source>Trade-offs between pillars</source>
        <translation>Compromis entre piliers</translation>
    </message>
    <message>
        <source>Importance map</source>
        <translation>Carte d&apos;importance</translation>
    </message>
    <message>
        <source>CO₂e by term</source>
        <translation>CO₂e par terme</translation>
    </message>
    <message>
        <source>CO₂e by site</source>
        <translation>CO₂e par site</translation>
    </message>
    <message>
        <source>Which inputs matter</source>
        <translation>Les entrées qui comptent</translation>
    </message>
    <message>
        <source>What saves most</source>
        <translation>Les meilleures économies</translation>
    </message>
    <message>
        <source>When to start</source>
        <translation>Quand démarrer</translation>
    </message>
    <message>
        <source>Loss by round</source>
        <translation>Perte par tour</translation>
    </message>
    <message>
        <source>Each client&apos;s class mix</source>
        <translation>Classes de chaque client</translation>
    </message>
    <message>
        <source>A sweep&apos;s curves</source>
        <translation>Courbes d&apos;un balayage</translation>
    </message>
    <message>
        <source>A sweep&apos;s heat map</source>
        <translation>Carte de chaleur d&apos;un balayage</translation>
    </message>
    <message>
        <source>CO₂e for each point recovered</source>
        <translation>CO₂e par point regagné</translation>
    </message>
    <message>
        <source>There is no chart named &quot;%1&quot;. There are: %2.</source>
        <translation>Aucun graphique ne s&apos;appelle «&#xa0;%1&#xa0;». Il existe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Quality against CO₂e</source>
        <translation>Qualité et CO₂e</translation>
    </message>
    <message>
        <source>Cost a year</source>
        <translation>Coût par an</translation>
    </message>
    <message>
        <source>Quality against cost</source>
        <translation>Qualité et coût</translation>
    </message>
    <message>
        <source>Quality by round</source>
        <translation>Qualité par tour</translation>
    </message>
    <message>
        <source>Quality by CO₂e so far</source>
        <translation>Qualité par CO₂e cumulé</translation>
    </message>
    <message>
        <source>Each site&apos;s score, and its gain by joining</source>
        <translation>Le score de chaque site et son gain à participer</translation>
    </message>
    <message>
        <source>Degradation of quality</source>
        <translation>Dégradation de la qualité</translation>
    </message>
    <message>
        <source>Standard deviation of quality</source>
        <translation>Écart type de la qualité</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Save the study with the scenarios that were added.</source>
        <translation>Enregistrer l&apos;étude avec les scénarios ajoutés.</translation>
    </message>
    <message>
        <source>The table to print, as for run.</source>
        <translation>Le tableau à afficher, comme pour run.</translation>
    </message>
    <message>
        <source>List only the entries that hold these words.</source>
        <translation>Ne lister que les entrées contenant ces mots.</translation>
    </message>
    <message>
        <source>Add an entry of your own, or replace it, with the figures that --set gives.</source>
        <translation>Ajouter ou remplacer une entrée personnelle, avec les valeurs données par --set.</translation>
    </message>
    <message>
        <source>For hardware: %1. For a location: %2.</source>
        <translation>Pour le matériel&#xa0;: %1. Pour un lieu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Remove an entry of your own.</source>
        <translation>Supprimer une entrée personnelle.</translation>
    </message>
    <message>
        <source>Load your own PassMark table of processors or GPUs.</source>
        <translation>Charger votre table PassMark de processeurs ou de GPU.</translation>
    </message>
    <message>
        <source>Forget your PassMark tables.</source>
        <translation>Oublier vos tables PassMark.</translation>
    </message>
    <message>
        <source>Print a scenario&apos;s co2_eq_emissions block for a Hugging Face model card.</source>
        <translation>Afficher le bloc co2_eq_emissions d&apos;un scénario pour une fiche de modèle Hugging Face.</translation>
    </message>
    <message>
        <source>Search the hardware and locations, or add your own.</source>
        <translation>Rechercher du matériel et des lieux, ou ajouter les vôtres.</translation>
    </message>
    <message>
        <source>Files saved by run --shard. The first gives the scenarios, and all give their runs.</source>
        <translation>Fichiers enregistrés par run --shard. Le premier fournit les scénarios, et tous leurs exécutions.</translation>
    </message>
    <message>
        <source>Save the merged study.</source>
        <translation>Enregistrer l&apos;étude fusionnée.</translation>
    </message>
    <message>
        <source>Pass an option to sbatch, as in --sbatch=--qos=long.</source>
        <translation>Transmettre une option à sbatch, par exemple --sbatch=--qos=long.</translation>
    </message>
    <message>
        <source>A folder that the nodes share with this computer; the current one by default.</source>
        <translation>Un dossier partagé entre les nœuds et cet ordinateur&#xa0;; par défaut, le dossier courant.</translation>
    </message>
    <message>
        <source>Tasks in the array; one for each run by default, up to %1.</source>
        <translation>Tâches du tableau&#xa0;; par défaut une par exécution, jusqu&apos;à %1.</translation>
    </message>
    <message>
        <source>The most tasks that may run at the same time.</source>
        <translation>Le nombre maximal de tâches simultanées.</translation>
    </message>
    <message>
        <source>Slurm&apos;s partition.</source>
        <translation>La partition Slurm.</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>Le compte à débiter.</translation>
    </message>
    <message>
        <source>A task&apos;s time limit, such as 2:00:00.</source>
        <translation>La durée limite d&apos;une tâche, par exemple 2:00:00.</translation>
    </message>
    <message>
        <source>A task&apos;s memory, such as 8G.</source>
        <translation>La mémoire d&apos;une tâche, par exemple 8G.</translation>
    </message>
    <message>
        <source>A shell command that each task runs first, such as module load.</source>
        <translation>Une commande shell que chaque tâche exécute d&apos;abord, par exemple module load.</translation>
    </message>
    <message>
        <source>fedprint-cli as the nodes see it; this one by default.</source>
        <translation>fedprint-cli tel que le voient les nœuds&#xa0;; par défaut, celui-ci.</translation>
    </message>
    <message>
        <source>list, status, collect, resubmit, cancel or forget.</source>
        <translation>list, status, collect, resubmit, cancel ou forget.</translation>
    </message>
    <message>
        <source>The job&apos;s folder, as submit printed it.</source>
        <translation>Le dossier du job, tel qu&apos;affiché par submit.</translation>
    </message>
    <message>
        <source>status, collect: first wait until no task is running or waiting.</source>
        <translation>status, collect&#xa0;: attendre d&apos;abord qu&apos;aucune tâche ne soit en cours ou en attente.</translation>
    </message>
    <message>
        <source>collect: add the runs to this study, or create it.</source>
        <translation>collect&#xa0;: ajouter les exécutions à cette étude, ou la créer.</translation>
    </message>
    <message>
        <source>Join the shards of a study, and print a table as CSV.</source>
        <translation>Réunir les fragments d&apos;une étude et afficher un tableau en CSV.</translation>
    </message>
    <message>
        <source>Send a study&apos;s training to Slurm as a job array, with --workers cores for each task.</source>
        <translation>Envoyer l&apos;entraînement d&apos;une étude à Slurm en tableau de jobs, avec --workers cœurs par tâche.</translation>
    </message>
    <message>
        <source>Follow, collect, resubmit or cancel what was sent to Slurm.</source>
        <translation>Suivre, récupérer, renvoyer ou annuler ce qui a été envoyé à Slurm.</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>Impossible d&apos;écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>--%1: must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1: doit être un entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>A name from the list; for check, also a path.</source>
        <translation>Un nom de la liste&#xa0;; pour check, aussi un chemin.</translation>
    </message>
    <message>
        <source>For get: a local copy, or the address of a mirror.</source>
        <translation>Pour get&#xa0;: une copie locale ou l&apos;adresse d&apos;un miroir.</translation>
    </message>
    <message>
        <source>For check: the column of a table that holds the class.</source>
        <translation>Pour check&#xa0;: la colonne du tableau qui contient la classe.</translation>
    </message>
    <message>
        <source>List, download, check or remove datasets and weights.</source>
        <translation>Lister, télécharger, vérifier ou supprimer des jeux de données et des poids.</translation>
    </message>
    <message>
        <source>The chart: %1.</source>
        <translation>Le graphique&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A .png, .svg, .pdf or .csv file. Without one, the chart&apos;s data is printed as CSV.</source>
        <translation>Un fichier .png, .svg, .pdf ou .csv. À défaut, les données du graphique sont affichées en CSV.</translation>
    </message>
    <message>
        <source>A 16:9 slide, one column of a paper, or its full width.</source>
        <translation>Une diapositive 16:9, une colonne d&apos;article ou sa pleine largeur.</translation>
    </message>
    <message>
        <source>The width of a PNG.</source>
        <translation>La largeur d&apos;un PNG.</translation>
    </message>
    <message>
        <source>The scale of the horizontal axis; by default, the one that suits the data.</source>
        <translation>L&apos;échelle de l&apos;axe horizontal&#xa0;; par défaut, celle qui convient aux données.</translation>
    </message>
    <message>
        <source>A sweep chart&apos;s horizontal axis.</source>
        <translation>L&apos;axe horizontal d&apos;un graphique de balayage.</translation>
    </message>
    <message>
        <source>The setting with a line, or a row, for each value.</source>
        <translation>Le réglage dont chaque valeur a sa courbe ou sa ligne.</translation>
    </message>
    <message>
        <source>The setting that degradation or deviation is taken over.</source>
        <translation>Le réglage sur lequel la dégradation ou l&apos;écart est calculé.</translation>
    </message>
    <message>
        <source>Draw one of a study&apos;s charts to a file, or print its data.</source>
        <translation>Tracer un graphique d&apos;une étude dans un fichier, ou afficher ses données.</translation>
    </message>
    <message>
        <source>A training log, a table of rounds, CodeCarbon&apos;s emissions.csv, a site list or hourly intensities.</source>
        <translation>Un journal d&apos;entraînement, un tableau de tours, le fichier emissions.csv de CodeCarbon, une liste de sites ou des intensités horaires.</translation>
    </message>
    <message>
        <source>What the file is, if that is not detected.</source>
        <translation>La nature du fichier, si elle n&apos;est pas détectée.</translation>
    </message>
    <message>
        <source>Only the series, zones or runs of this name, or else that contain it; all for all.</source>
        <translation>Seulement les séries, zones ou exécutions de ce nom, ou à défaut qui le contiennent&#xa0;; all pour toutes.</translation>
    </message>
    <message>
        <source>Curves: the metric or column that is accuracy.</source>
        <translation>Courbes&#xa0;: la métrique ou la colonne de l&apos;exactitude.</translation>
    </message>
    <message>
        <source>Curves: the file counts steps, this many to a round.</source>
        <translation>Courbes&#xa0;: le fichier compte des pas, à raison de ce nombre par tour.</translation>
    </message>
    <message>
        <source>Curves: whether a round 0 is the untrained model.</source>
        <translation>Courbes&#xa0;: si le tour 0 est le modèle non entraîné.</translation>
    </message>
    <message>
        <source>Curves: take the devices&apos; time from the file, or model it.</source>
        <translation>Courbes&#xa0;: lire le temps des appareils dans le fichier, ou le modéliser.</translation>
    </message>
    <message>
        <source>CodeCarbon: the samples that the runs trained on, every epoch counted.</source>
        <translation>CodeCarbon&#xa0;: les échantillons traités par les exécutions, toutes époques comptées.</translation>
    </message>
    <message>
        <source>CodeCarbon: print measured beside modelled instead of the runs.</source>
        <translation>CodeCarbon&#xa0;: afficher le mesuré à côté du modélisé au lieu des exécutions.</translation>
    </message>
    <message>
        <source>Sites: use the counts as shares, and keep the number of clients.</source>
        <translation>Sites&#xa0;: utiliser les effectifs comme parts et garder le nombre de clients.</translation>
    </message>
    <message>
        <source>Intensities: how far times without a zone are ahead of UTC.</source>
        <translation>Intensités&#xa0;: l&apos;avance sur UTC des heures sans fuseau.</translation>
    </message>
    <message>
        <source>Read a real run, a site list or hourly intensities, and print what was understood.</source>
        <translation>Lire une exécution réelle, une liste de sites ou des intensités horaires, et afficher ce qui a été compris.</translation>
    </message>
    <message>
        <source>An Electricity Maps zone such as DE, or uk for the keyless service.</source>
        <translation>Une zone Electricity Maps comme DE, ou uk pour le service sans clé.</translation>
    </message>
    <message>
        <source>The last 24 hours, hour by hour, instead of the latest reading.</source>
        <translation>Les dernières 24 heures, heure par heure, au lieu du dernier relevé.</translation>
    </message>
    <message>
        <source>Read the token from standard input, and do not store it.</source>
        <translation>Lire le jeton sur l&apos;entrée standard, sans le stocker.</translation>
    </message>
    <message>
        <source>How long to wait for the service.</source>
        <translation>Le délai d&apos;attente du service.</translation>
    </message>
    <message>
        <source>store reads the token from standard input.</source>
        <translation>store lit le jeton sur l&apos;entrée standard.</translation>
    </message>
    <message>
        <source>Fetch a grid&apos;s live carbon intensity over the network.</source>
        <translation>Obtenir en ligne l&apos;intensité carbone en direct d&apos;un réseau électrique.</translation>
    </message>
    <message>
        <source>Keep the Electricity Maps token in the system&apos;s keychain.</source>
        <translation>Conserver le jeton Electricity Maps dans le trousseau du système.</translation>
    </message>
    <message>
        <source>The scenario to lead with.</source>
        <translation>Le scénario à présenter en premier.</translation>
    </message>
    <message>
        <source>The point of a sweep to lead with.</source>
        <translation>Le point de balayage à présenter en premier.</translation>
    </message>
    <message>
        <source>List every setting with its range and default.</source>
        <translation>Lister tous les réglages avec leur plage et leur valeur par défaut.</translation>
    </message>
    <message>
        <source>As a page of the manual, not CSV.</source>
        <translation>Sous forme de page du manuel, et non en CSV.</translation>
    </message>
    <message>
        <source>List the example studies.</source>
        <translation>Lister les études d&apos;exemple.</translation>
    </message>
    <message>
        <source>Usage: fedprint-cli COMMAND [options]</source>
        <translation>Usage&#xa0;: fedprint-cli COMMANDE [options]</translation>
    </message>
    <message>
        <source>fedprint-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>fedprint-cli COMMANDE --help liste les options d&apos;une commande.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Afficher cette aide.</translation>
    </message>
    <message>
        <source>%1: an argument is missing. See fedprint-cli %1 --help.</source>
        <translation>%1: il manque un argument. Voir fedprint-cli %1 --help.</translation>
    </message>
    <message>
        <source>%1: unexpected argument &quot;%2&quot;.</source>
        <translation>%1: argument inattendu «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The name of the catalogue entry.</source>
        <translation>Le nom de l&apos;entrée du catalogue.</translation>
    </message>
    <message>
        <source>Print the figures without adding them to the catalogue.</source>
        <translation>Afficher les valeurs sans les ajouter au catalogue.</translation>
    </message>
    <message>
        <source>Where this computer is. It is remembered.</source>
        <translation>Le lieu de cet ordinateur. Il est mémorisé.</translation>
    </message>
    <message>
        <source>Time this computer&apos;s training, read its power, and add it to the catalogue.</source>
        <translation>Chronométrer l&apos;entraînement sur cet ordinateur, lire sa puissance et l&apos;ajouter au catalogue.</translation>
    </message>
    <message>
        <source>Print what your simulations have themselves emitted.</source>
        <translation>Afficher ce que vos simulations ont elles-mêmes émis.</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>Le fichier PDF à écrire.</translation>
    </message>
    <message>
        <source>Write the report, every chart and every table into this folder.</source>
        <translation>Écrire le rapport, tous les graphiques et tous les tableaux dans ce dossier.</translation>
    </message>
    <message>
        <source>Say where to write: -o FILE.pdf, or --everything FOLDER.</source>
        <translation>Indiquez où écrire&#xa0;: -o FICHIER.pdf ou --everything DOSSIER.</translation>
    </message>
    <message>
        <source>%1: the name must end in .pdf.</source>
        <translation>%1: le nom doit se terminer par .pdf.</translation>
    </message>
    <message>
        <source>--everything %1: the folder cannot be made.</source>
        <translation>--everything %1: impossible de créer le dossier.</translation>
    </message>
    <message>
        <source>Write a study&apos;s verdict, charts, working and sources as a PDF.</source>
        <translation>Écrire le verdict, les graphiques, les calculs et les sources d&apos;une étude en PDF.</translation>
    </message>
    <message>
        <source>For qiu: also save its tables as studies in this folder.</source>
        <translation>Pour qiu&#xa0;: enregistrer aussi ses tableaux comme études dans ce dossier.</translation>
    </message>
    <message>
        <source>Print a paper&apos;s published figures beside ours.</source>
        <translation>Afficher les chiffres publiés d&apos;un article à côté des nôtres.</translation>
    </message>
    <message>
        <source>Save the study, with its sweeps and traces.</source>
        <translation>Enregistrer l&apos;étude, avec ses balayages et ses traces.</translation>
    </message>
    <message>
        <source>Run only part I of N, counting from 1. merge joins the saved parts.</source>
        <translation>N&apos;exécuter que la partie I sur N, à partir de 1. merge réunit les parties enregistrées.</translation>
    </message>
    <message>
        <source>Keep how far it has got in this JSON file.</source>
        <translation>Consigner l&apos;avancement dans ce fichier JSON.</translation>
    </message>
    <message>
        <source>The cohorts to try, such as 1,2,5 or 1-10.</source>
        <translation>Les cohortes à essayer, par exemple 1,2,5 ou 1-10.</translation>
    </message>
    <message>
        <source>The local epochs to try; 1,2,5 by default.</source>
        <translation>Les époques locales à essayer&#xa0;; 1,2,5 par défaut.</translation>
    </message>
    <message>
        <source>The strategies to try; the scenario&apos;s, fedavg, fedadam and scaffold by default.</source>
        <translation>Les stratégies à essayer&#xa0;; par défaut celle du scénario, fedavg, fedadam et scaffold.</translation>
    </message>
    <message>
        <source>Drop no candidate early.</source>
        <translation>N&apos;écarter aucun candidat prématurément.</translation>
    </message>
    <message>
        <source>Save the study with the winner added as a scenario.</source>
        <translation>Enregistrer l&apos;étude en ajoutant le gagnant comme scénario.</translation>
    </message>
    <message>
        <source>A .fedprint file, or example:NAME. Without one, the default scenario.</source>
        <translation>Un fichier .fedprint, ou example:NOM. À défaut, le scénario par défaut.</translation>
    </message>
    <message>
        <source>Change a setting. fedprint-cli settings lists the keys.</source>
        <translation>Modifier un réglage. fedprint-cli settings liste les clés.</translation>
    </message>
    <message>
        <source>Run every value of a setting; several sweeps combine.</source>
        <translation>Exécuter chaque valeur d&apos;un réglage&#xa0;; plusieurs balayages se combinent.</translation>
    </message>
    <message>
        <source>Apply --set and --sweep to this scenario only.</source>
        <translation>N&apos;appliquer --set et --sweep qu&apos;à ce scénario.</translation>
    </message>
    <message>
        <source>Add a copy of the first scenario, or of --scenario, and change only the copy.</source>
        <translation>Ajouter une copie du premier scénario, ou de --scenario, et ne modifier que la copie.</translation>
    </message>
    <message>
        <source>Compare the others with this scenario.</source>
        <translation>Comparer les autres à ce scénario.</translation>
    </message>
    <message>
        <source>The study&apos;s title.</source>
        <translation>Le titre de l&apos;étude.</translation>
    </message>
    <message>
        <source>What the study is about.</source>
        <translation>Le sujet de l&apos;étude.</translation>
    </message>
    <message>
        <source>Training threads; one for each core by default. Results do not depend on it.</source>
        <translation>Threads d&apos;entraînement&#xa0;; un par cœur par défaut. Les résultats n&apos;en dépendent pas.</translation>
    </message>
    <message>
        <source>Where to train.</source>
        <translation>Où entraîner.</translation>
    </message>
    <message>
        <source>Ignore the cache and the study&apos;s stored traces.</source>
        <translation>Ignorer le cache et les traces stockées dans l&apos;étude.</translation>
    </message>
    <message>
        <source>The table to print: %1.</source>
        <translation>Le tableau à afficher&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Put it into this study, which is saved in place unless --save is given.</source>
        <translation>L&apos;insérer dans cette étude, enregistrée sur place sauf si --save est indiqué.</translation>
    </message>
    <message>
        <source>Save the study here; without --into, a new one.</source>
        <translation>Enregistrer l&apos;étude ici&#xa0;; sans --into, une nouvelle étude.</translation>
    </message>
    <message>
        <source>The scenario to change or start from; the first by default.</source>
        <translation>Le scénario à modifier ou de départ&#xa0;; le premier par défaut.</translation>
    </message>
    <message>
        <source>The site that takes the figures.</source>
        <translation>Le site qui reçoit les valeurs.</translation>
    </message>
    <message>
        <source>Also change a setting of that scenario.</source>
        <translation>Modifier aussi un réglage de ce scénario.</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>reste environ %1</translation>
    </message>
    <message>
        <source>%1 runs to train: about %2, less for those that are cached.</source>
        <translation>%1 exécutions à entraîner&#xa0;: environ %2, moins pour celles en cache.</translation>
    </message>
    <message>
        <source>Simulating emitted about %1.</source>
        <translation>La simulation a émis environ %1.</translation>
    </message>
    <message>
        <source>Write to this file, not to standard output.</source>
        <translation>Écrire dans ce fichier, et non sur la sortie standard.</translation>
    </message>
    <message>
        <source>The two to compare, as --table summary names them. By default, the baseline and the next.</source>
        <translation>Les deux à comparer, tels que les nomme --table summary. Par défaut, la référence et le suivant.</translation>
    </message>
    <message>
        <source>Print each case&apos;s fact sheet and trust score as JSON.</source>
        <translation>Afficher la fiche et le score de confiance de chaque cas en JSON.</translation>
    </message>
    <message>
        <source>Compare two scenarios&apos; trust scores, and find the weights that flip the winner.</source>
        <translation>Comparer les scores de confiance de deux scénarios et trouver les poids qui changent le gagnant.</translation>
    </message>
    <message>
        <source>list, the default, or clear.</source>
        <translation>list, par défaut, ou clear.</translation>
    </message>
    <message>
        <source>Keep the cache below this size from now on, such as 20GB.</source>
        <translation>Maintenir désormais le cache sous cette taille, par exemple 20GB.</translation>
    </message>
    <message>
        <source>%1 holds %2; the limit is %3.</source>
        <translation>%1 contient %2&#xa0;; la limite est de %3.</translation>
    </message>
    <message>
        <source>A .fedprint file.</source>
        <translation>Un fichier .fedprint.</translation>
    </message>
    <message>
        <source>Print the figures that changed, or their effect on each scenario.</source>
        <translation>Afficher les valeurs modifiées, ou leur effet sur chaque scénario.</translation>
    </message>
    <message>
        <source>Save the study with today&apos;s figures.</source>
        <translation>Enregistrer l&apos;étude avec les valeurs actuelles.</translation>
    </message>
    <message>
        <source>List, limit or clear the cache of runs and checkpoints.</source>
        <translation>Lister, limiter ou vider le cache des exécutions et des points de reprise.</translation>
    </message>
    <message>
        <source>Compare a study&apos;s stored figures with today&apos;s catalogue, and update them.</source>
        <translation>Comparer les valeurs stockées d&apos;une étude au catalogue actuel et les mettre à jour.</translation>
    </message>
    <message>
        <source>Compare federated, centralised and each site alone, at equal quality.</source>
        <translation>Comparer fédéré, centralisé et chaque site seul, à qualité égale.</translation>
    </message>
    <message>
        <source>list (the default), get, remove, or check, which reads a dataset and prints how it was read.</source>
        <translation>list (par défaut), get, remove ou check, qui lit un jeu de données et affiche comment il a été lu.</translation>
    </message>
    <message>
        <source>For check: a setting that says how to read it, such as training.client_column.</source>
        <translation>Pour check&#xa0;: un réglage qui indique comment le lire, comme training.client_column.</translation>
    </message>
    <message>
        <source>For check: classes (the default), sites or reading.</source>
        <translation>Pour check&#xa0;: classes (par défaut), sites ou reading.</translation>
    </message>
    <message>
        <source>What sweep and heatmap show. Accuracy is another name for score.</source>
        <translation>Ce que montrent sweep et heatmap. accuracy est un autre nom de score.</translation>
    </message>
    <message>
        <source>A column&apos;s role and unit, where it was misread. May be repeated.</source>
        <translation>Le rôle et l&apos;unité d&apos;une colonne mal lue. Peut être répété.</translation>
    </message>
    <message>
        <source>The row that holds a table&apos;s headings; 0 for none.</source>
        <translation>La ligne des en-têtes d&apos;un tableau&#xa0;; 0 s&apos;il n&apos;y en a pas.</translation>
    </message>
    <message>
        <source>Print how the file was read, as CSV, instead of what it holds.</source>
        <translation>Afficher en CSV comment le fichier a été lu, au lieu de son contenu.</translation>
    </message>
    <message>
        <source>Curves: whether a round&apos;s samples, bytes and energy are all clients&apos; or one&apos;s.</source>
        <translation>Courbes&#xa0;: si les échantillons, les octets et l&apos;énergie d&apos;un tour sont ceux de tous les clients ou d&apos;un seul.</translation>
    </message>
    <message>
        <source>CodeCarbon: whether a run&apos;s rows are totals so far, or are added up.</source>
        <translation>CodeCarbon&#xa0;: si les lignes d&apos;une exécution sont des cumuls ou s&apos;additionnent.</translation>
    </message>
    <message>
        <source>CodeCarbon: whether runs at the same time shared one machine.</source>
        <translation>CodeCarbon&#xa0;: si les exécutions simultanées partageaient une machine.</translation>
    </message>
    <message>
        <source>How long to time each of three models; 3 by default.</source>
        <translation>La durée de mesure de chacun des trois modèles&#xa0;; 3 par défaut.</translation>
    </message>
    <message>
        <source>Print a model&apos;s parameters, layers and work for one sample as CSV.</source>
        <translation>Afficher en CSV les paramètres, les couches et le travail par échantillon d&apos;un modèle.</translation>
    </message>
    <message>
        <source>A built-in model, a .pt2 export, or a Hugging Face config.json.</source>
        <translation>Un modèle intégré, un export .pt2 ou un config.json de Hugging Face.</translation>
    </message>
    <message>
        <source>Who the report is from.</source>
        <translation>L&apos;auteur du rapport.</translation>
    </message>
    <message>
        <source>The date, as it is to be printed; by default, today&apos;s.</source>
        <translation>La date, telle qu&apos;elle sera imprimée&#xa0;; par défaut, celle du jour.</translation>
    </message>
    <message>
        <source>Write the final global model of the one case, or of --scenario, as safetensors.</source>
        <translation>Écrire en safetensors le modèle global final du cas unique, ou de --scenario.</translation>
    </message>
    <message>
        <source>Train what a study needs, work out its footprint, and print a table as CSV.</source>
        <translation>Entraîner ce qu&apos;il faut pour une étude, calculer son empreinte et afficher un tableau en CSV.</translation>
    </message>
    <message>
        <source>The score to reach within training.rounds; the scenario&apos;s target by default.</source>
        <translation>Le score à atteindre dans la limite de training.rounds&#xa0;; par défaut, la cible du scénario.</translation>
    </message>
    <message>
        <source>Find the lowest-carbon setting that reaches a target score.</source>
        <translation>Trouver le réglage le plus sobre en carbone qui atteint un score cible.</translation>
    </message>
    <message>
        <source>Train from the start, and replace the runs in the study and the cache.</source>
        <translation>Entraîner depuis le début et remplacer les exécutions dans l&apos;étude et le cache.</translation>
    </message>
    <message>
        <source>For qiu: its printed cells, or our runs of its experiments.</source>
        <translation>Pour qiu&#xa0;: ses cellules publiées, ou nos exécutions de ses expériences.</translation>
    </message>
    <message>
        <source>For chong, and qiu&apos;s runs: take our runs from this study, not the examples.</source>
        <translation>Pour chong et les exécutions de qiu&#xa0;: prendre nos exécutions dans cette étude, et non dans les exemples.</translation>
    </message>
    <message>
        <source>With --studies: keep only the scenarios that are named.</source>
        <translation>Avec --studies&#xa0;: ne garder que les scénarios nommés.</translation>
    </message>
</context>
<context>
    <name>CostText</name>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>%1 at an unknown price: set %2</source>
        <translation>%1 à un prix inconnu&#xa0;: définissez %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>Cost a year</source>
        <translation>Coût par an</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (incomplet)</translation>
    </message>
    <message>
        <source>Cost a year of %1: %2</source>
        <translation>Coût annuel de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Not counted: buying hardware, staff and data plans.</source>
        <translation>Non comptés&#xa0;: achat du matériel, personnel et forfaits de données.</translation>
    </message>
    <message>
        <source>An incomplete bar leaves out what has no known price.</source>
        <translation>Une barre incomplète omet ce dont le prix est inconnu.</translation>
    </message>
    <message>
        <source>The cost of a year</source>
        <translation>Le coût d&apos;une année</translation>
    </message>
    <message>
        <source>Options in other currencies are not shown.</source>
        <translation>Les options dans d&apos;autres devises ne sont pas affichées.</translation>
    </message>
    <message>
        <source>Cost: %1 = %2.</source>
        <translation>Coût&#xa0;: %1 = %2.</translation>
    </message>
</context>
<context>
    <name>CurvePage</name>
    <message>
        <source>Correct the field “%1” first.</source>
        <translation>Corrigez d&apos;abord le champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Series to import</source>
        <translation>Séries à importer</translation>
    </message>
    <message>
        <source>What the file does not say</source>
        <translation>Ce que le fichier ne dit pas</translation>
    </message>
    <message>
        <source>&amp;Steps in a round</source>
        <translation>&amp;Pas par tour</translation>
    </message>
    <message>
        <source>Tick a series to import.</source>
        <translation>Cochez une série à importer.</translation>
    </message>
    <message>
        <source>%1 options will be added. These settings can be changed later.</source>
        <translation>%1 options seront ajoutées. Ces réglages restent modifiables.</translation>
    </message>
    <message>
        <source>It will be added as an option that emits %1 CO₂e. These settings can be changed later.</source>
        <translation>Une option émettant %1 CO₂e sera ajoutée. Ces réglages restent modifiables.</translation>
    </message>
</context>
<context>
    <name>DataChart</name>
    <message>
        <source>Training samples</source>
        <translation>Échantillons d&apos;entraînement</translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation>Client %1</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>No client holds any samples.</source>
        <translation>Aucun client ne détient d&apos;échantillons.</translation>
    </message>
    <message>
        <source>Centralised training pools all %1 samples</source>
        <translation>L&apos;entraînement centralisé regroupe les %1 échantillons</translation>
    </message>
    <message>
        <source>A typical client has 90% of its samples in %1 of %2 classes</source>
        <translation>Un client type a 90&#xa0;% de ses échantillons dans %1 classes sur %2</translation>
    </message>
    <message>
        <source>Clients: %1. Samples each: %2.</source>
        <translation>Clients&#xa0;: %1. Échantillons par client&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Clients: %1. Samples each: %2 to %3.</source>
        <translation>Clients&#xa0;: %1. Échantillons par client&#xa0;: %2 à %3.</translation>
    </message>
    <message>
        <source>The largest come first.</source>
        <translation>Les plus grands en premier.</translation>
    </message>
    <message>
        <source>Clients with no samples: %1 of %2. They carry no weight in the average.</source>
        <translation>Clients sans échantillons&#xa0;: %1 sur %2. Ils ne pèsent pas dans la moyenne.</translation>
    </message>
    <message>
        <source>The class mix is shown for up to %1 clients.</source>
        <translation>La répartition des classes s&apos;affiche jusqu&apos;à %1 clients.</translation>
    </message>
    <message>
        <source>Datasets…</source>
        <translation>Jeux de données…</translation>
    </message>
    <message>
        <source>There are too many clients and classes to show.</source>
        <translation>Trop de clients et de classes à afficher.</translation>
    </message>
    <message>
        <source>Imported and published runs do not record which client held which classes.</source>
        <translation>Les exécutions importées ou publiées n&apos;indiquent pas quel client détenait quelles classes.</translation>
    </message>
    <message>
        <source>Simulated split · %1 · repeat %2 · Fedprint %3</source>
        <translation>Répartition simulée · %1 · répétition %2 · Fedprint %3</translation>
    </message>
    <message>
        <source>%1, repeat %2</source>
        <translation>%1, répétition %2</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Export Table</source>
        <translation>Exporter le tableau</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>The table was not exported.</source>
        <translation>Le tableau n&apos;a pas été exporté.</translation>
    </message>
    <message>
        <source>Start all the same?</source>
        <translation>Lancer quand même&#xa0;?</translation>
    </message>
</context>
<context>
    <name>EnergyText</name>
    <message>
        <source>%1 processor</source>
        <translation>Processeur %1</translation>
    </message>
    <message>
        <source>the catalogue&apos;s power for %1</source>
        <translation>la puissance du catalogue pour %1</translation>
    </message>
    <message>
        <source>%1 W for each of %2 logical cores</source>
        <translation>%1 W pour chacun des %2 cœurs logiques</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Federated or centralised, and does the grid matter more?</source>
        <translation>Fédéré ou centralisé, et le réseau électrique compte-t-il davantage&#xa0;?</translation>
    </message>
    <message>
        <source>LeNet on Fashion-MNIST: one data centre against ten laptops in Germany, then three what-ifs.</source>
        <translation>LeNet sur Fashion-MNIST&#xa0;: un centre de données contre dix portables en Allemagne, puis trois variantes.</translation>
    </message>
    <message>
        <source>Centralised</source>
        <translation>Centralisé</translation>
    </message>
    <message>
        <source>Federated</source>
        <translation>Fédéré</translation>
    </message>
    <message>
        <source>Skewed data</source>
        <translation>Données déséquilibrées</translation>
    </message>
    <message>
        <source>Clean grid (France)</source>
        <translation>Électricité propre (France)</translation>
    </message>
    <message>
        <source>Dirty grid (South Africa)</source>
        <translation>Électricité carbonée (Afrique du Sud)</translation>
    </message>
    <message>
        <source>Does more participation repair skewed data?</source>
        <translation>Plus de participation compense-t-il des données déséquilibrées&#xa0;?</translation>
    </message>
    <message>
        <source>FedAvg</source>
        <translation>FedAvg</translation>
    </message>
    <message>
        <source>Absent clients counted</source>
        <translation>Clients absents comptés</translation>
    </message>
    <message>
        <source>Which of two proposals deserves more trust?</source>
        <translation>Laquelle de deux propositions mérite le plus de confiance&#xa0;?</translation>
    </message>
    <message>
        <source>How do grid, hardware and size move the sustainability score?</source>
        <translation>Comment le réseau électrique, le matériel et la taille changent-ils le score de durabilité&#xa0;?</translation>
    </message>
    <message>
        <source>Feng et al.&apos;s use cases A to D and Proposals A and B, estimated at their stated sizes.</source>
        <translation>Les cas d&apos;usage A à D et les propositions A et B de Feng et al., estimés à leur taille annoncée.</translation>
    </message>
    <message>
        <source>UC A</source>
        <translation>Cas A</translation>
    </message>
    <message>
        <source>UC B</source>
        <translation>Cas B</translation>
    </message>
    <message>
        <source>UC C</source>
        <translation>Cas C</translation>
    </message>
    <message>
        <source>UC D</source>
        <translation>Cas D</translation>
    </message>
    <message>
        <source>Proposal A</source>
        <translation>Proposition A</translation>
    </message>
    <message>
        <source>Proposal B</source>
        <translation>Proposition B</translation>
    </message>
    <message>
        <source>Eight hospitals, or one cloud region?</source>
        <translation>Huit hôpitaux, ou une région cloud&#xa0;?</translation>
    </message>
    <message>
        <source>Eight hospitals</source>
        <translation>Huit hôpitaux</translation>
    </message>
    <message>
        <source>One cloud region</source>
        <translation>Une région cloud</translation>
    </message>
    <message>
        <source>Each hospital alone</source>
        <translation>Chaque hôpital seul</translation>
    </message>
    <message>
        <source>What do a million phones emit in a year?</source>
        <translation>Qu&apos;émet un million de téléphones en un an&#xa0;?</translation>
    </message>
    <message>
        <source>An estimate for an invented fleet: nothing was trained, and no accuracy is claimed. A handwriting model is retrained weekly, in 1,000 rounds of 2,000 phones. One phone in ten drops out, and the oldest miss the deadline.</source>
        <translation>Une estimation pour un parc fictif&#xa0;: rien n&apos;a été entraîné, aucune exactitude n&apos;est annoncée. Un modèle d&apos;écriture est réentraîné chaque semaine, en 1 000 tours de 2 000 téléphones. Un sur dix abandonne, et les plus anciens manquent le délai.</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Chaque semaine</translation>
    </message>
    <message>
        <source>Weekly, low-carbon phones first</source>
        <translation>Chaque semaine, téléphones sobres d&apos;abord</translation>
    </message>
    <message>
        <source>Weekly, smaller network</source>
        <translation>Chaque semaine, réseau plus petit</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Chaque mois</translation>
    </message>
    <message>
        <source>What does differential privacy cost in accuracy and carbon?</source>
        <translation>Que coûte la confidentialité différentielle en exactitude et en carbone&#xa0;?</translation>
    </message>
    <message>
        <source>Six privacy budgets for 1,000 clients on Fashion-MNIST; see Trust, then Trade-offs.</source>
        <translation>Six budgets de confidentialité pour 1 000 clients sur Fashion-MNIST&#xa0;; voir Confiance, puis Compromis.</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Confidentiel</translation>
    </message>
    <message>
        <source>To 70%</source>
        <translation>Jusqu&apos;à 70 %</translation>
    </message>
    <message>
        <source>Not private</source>
        <translation>Non confidentiel</translation>
    </message>
    <message>
        <source>Qiu et al.: is federated training greener on CIFAR-10?</source>
        <translation>Qiu et al.&#xa0;: l&apos;entraînement fédéré est-il plus vert sur CIFAR-10&#xa0;?</translation>
    </message>
    <message>
        <source>Their Table 1: ResNet-18 to 60% accuracy, on Jetson TX2 clients or one GPU. Published data: nothing here was simulated. The paper leaves out its own network term; switch it on in the toolbar.</source>
        <translation>Leur tableau 1&#xa0;: ResNet-18 jusqu&apos;à 60 % d&apos;exactitude, sur des clients Jetson TX2 ou un GPU. Données publiées&#xa0;: rien n&apos;a été simulé ici. L&apos;article omet son propre terme réseau&#xa0;; activez-le dans la barre d&apos;outils.</translation>
    </message>
    <message>
        <source>Qiu et al.: is federated training greener on Fashion-MNIST?</source>
        <translation>Qiu et al.&#xa0;: l&apos;entraînement fédéré est-il plus vert sur Fashion-MNIST&#xa0;?</translation>
    </message>
    <message>
        <source>Their Table 4: a small CNN to 90% accuracy, on Jetson TX2 clients or one GPU. Published data: nothing here was simulated. The paper leaves out its own network term; switch it on in the toolbar.</source>
        <translation>Leur tableau 4&#xa0;: un petit CNN jusqu&apos;à 90 % d&apos;exactitude, sur des clients Jetson TX2 ou un GPU. Données publiées&#xa0;: rien n&apos;a été simulé ici. L&apos;article omet son propre terme réseau&#xa0;; activez-le dans la barre d&apos;outils.</translation>
    </message>
    <message>
        <source>Qiu et al.: how many clients and epochs a round?</source>
        <translation>Qiu et al.&#xa0;: combien de clients et d&apos;époques par tour&#xa0;?</translation>
    </message>
    <message>
        <source>Their Figure 1 and Table 7: CIFAR-10 at its stable accuracy, in the USA, with E local epochs and n clients a round. Published data: nothing here was simulated. The paper leaves out its own network term; switch it on in the toolbar.</source>
        <translation>Leur figure 1 et tableau 7&#xa0;: CIFAR-10 à exactitude stable, aux États-Unis, avec E époques locales et n clients par tour. Données publiées&#xa0;: rien n&apos;a été simulé ici. L&apos;article omet son propre terme réseau&#xa0;; activez-le dans la barre d&apos;outils.</translation>
    </message>
    <message>
        <source>Qiu et al.: is federated training greener on ImageNet?</source>
        <translation>Qiu et al.&#xa0;: l&apos;entraînement fédéré est-il plus vert sur ImageNet&#xa0;?</translation>
    </message>
    <message>
        <source>Their Table 6: ImageNet to 50% accuracy, on Jetson TX2 clients or one GPU. Published data: nothing here was simulated. The paper leaves out its own network term; switch it on in the toolbar.</source>
        <translation>Leur tableau 6&#xa0;: ImageNet jusqu&apos;à 50 % d&apos;exactitude, sur des clients Jetson TX2 ou un GPU. Données publiées&#xa0;: rien n&apos;a été simulé ici. L&apos;article omet son propre terme réseau&#xa0;; activez-le dans la barre d&apos;outils.</translation>
    </message>
    <message>
        <source>Six banks tune a language model: federate, or pool the texts?</source>
        <translation>Six banques ajustent un modèle de langage&#xa0;: fédérer ou centraliser les textes&#xa0;?</translation>
    </message>
    <message>
        <source>An estimate for six invented banks: nothing was trained, and no quality is claimed. Each month they tune Llama 3.1 8B with LoRA on 280,000 texts of 1,024 tokens, in 10 rounds. Pooled training is assumed to need a fifth of the passes.</source>
        <translation>Une estimation pour six banques fictives&#xa0;: rien n&apos;a été entraîné et aucune qualité n&apos;est annoncée. Chaque mois, elles ajustent Llama 3.1 8B avec LoRA sur 280&#xa0;000 textes de 1&#xa0;024 jetons, en 10 tours. On suppose que l&apos;entraînement centralisé demande un cinquième des passes.</translation>
    </message>
    <message>
        <source>Pooled in Frankfurt</source>
        <translation>Centralisé à Francfort</translation>
    </message>
    <message>
        <source>Pooled in Stockholm</source>
        <translation>Centralisé à Stockholm</translation>
    </message>
    <message>
        <source>Twelve sorting plants: federate, or pool the photos?</source>
        <translation>Douze centres de tri&#xa0;: fédérer ou centraliser les photos&#xa0;?</translation>
    </message>
    <message>
        <source>Each plant alone</source>
        <translation>Chaque centre seul</translation>
    </message>
    <message>
        <source>Federated, compressed</source>
        <translation>Fédéré, compressé</translation>
    </message>
    <message>
        <source>Feng et al.&apos;s Proposals A and B with ConvNet2, scaled down to few clients and so without differential privacy, on Fashion-MNIST for FEMNIST. The third option has A&apos;s 1,000 clients and privacy budget, on a small network.</source>
        <translation>Les propositions A et B de Feng et al. avec ConvNet2, réduites à quelques clients et donc sans confidentialité différentielle, sur Fashion-MNIST au lieu de FEMNIST. La troisième option a les 1&#xa0;000 clients et le budget de confidentialité de A, avec un petit réseau.</translation>
    </message>
    <message>
        <source>A, private, small network</source>
        <translation>A, confidentiel, petit réseau</translation>
    </message>
    <message>
        <source>Eight invented hospitals in five countries retrain a pneumonia detector weekly. The learning curves are real: LeNet on 2,428 children&apos;s chest X-rays from PneumoniaMNIST, half of them normal, unevenly split and repeated three times. They are extrapolated to a network of ResNet-50&apos;s size and 20,000 X-rays of 1 MB at each hospital, of which 1% are new each week.</source>
        <translation>Huit hôpitaux fictifs de cinq pays réentraînent chaque semaine un détecteur de pneumonie. Les courbes d&apos;apprentissage sont réelles&#xa0;: LeNet sur 2&#xa0;428 radiographies thoraciques d&apos;enfants de PneumoniaMNIST, dont la moitié sont normales, inégalement réparties, avec trois répétitions. Elles sont extrapolées à un réseau de la taille de ResNet-50 et à 20&#xa0;000 radiographies de 1 Mo par hôpital, dont 1&#xa0;% sont nouvelles chaque semaine.</translation>
    </message>
    <message>
        <source>Twelve invented recycling plants retrain a waste classifier weekly. The learning curves are real: the last layer of a pretrained ResNet-18 on TrashNet&apos;s 2,527 photos of waste, unevenly split and repeated three times. They are extrapolated to 2 million photos of 50 kB at each plant, of which 5% are new each week. Compression saves nothing here, since only the last layer is sent.</source>
        <translation>Douze centres de recyclage fictifs réentraînent chaque semaine un classifieur de déchets. Les courbes d&apos;apprentissage sont réelles&#xa0;: la dernière couche d&apos;un ResNet-18 préentraîné, sur les 2&#xa0;527 photos de déchets de TrashNet, inégalement réparties, avec trois répétitions. Elles sont extrapolées à 2 millions de photos de 50 ko par centre, dont 5&#xa0;% sont nouvelles chaque semaine. La compression n&apos;économise rien ici, car seule la dernière couche est envoyée.</translation>
    </message>
    <message>
        <source>Chong and Chong&apos;s waste classification. The first two options train only the last layer, in all 60 settings and with five repeats. The others fine-tune the whole network, as the paper does, in a few settings and on smaller images.</source>
        <translation>Le tri des déchets de Chong et Chong. Les deux premières options n&apos;entraînent que la dernière couche, dans les 60 réglages et avec cinq répétitions. Les autres ajustent tout le réseau, comme l&apos;article, dans quelques réglages et sur des images plus petites.</translation>
    </message>
    <message>
        <source>Full at 64 px, absent clients counted</source>
        <translation>Complet à 64 px, clients absents comptés</translation>
    </message>
    <message>
        <source>Full at 64 px, even data</source>
        <translation>Complet à 64 px, données équilibrées</translation>
    </message>
    <message>
        <source>Full at 64 px, skewed data</source>
        <translation>Complet à 64 px, données déséquilibrées</translation>
    </message>
    <message>
        <source>Qiu et al.: what do our own runs on CIFAR-10 need?</source>
        <translation>Qiu et al.&#xa0;: que faut-il à nos propres exécutions sur CIFAR-10&#xa0;?</translation>
    </message>
    <message>
        <source>ResNet-18 on CIFAR-10, read at an accuracy of 0.6. Ours were trained (seeds: 1) and the paper&apos;s are typed in. Both are priced at the paper&apos;s times and powers on China&apos;s grid, without the network.</source>
        <translation>ResNet-18 sur CIFAR-10, lu à une exactitude de 0,6. Nos exécutions ont été entraînées (graine&#xa0;: 1) et celles de l&apos;article sont recopiées. Toutes sont calculées avec les durées et puissances de l&apos;article, sur le réseau électrique chinois, sans le réseau de données.</translation>
    </message>
    <message>
        <source>Qiu et al.: what do our own runs on Fashion-MNIST need?</source>
        <translation>Qiu et al.&#xa0;: que faut-il à nos propres exécutions sur Fashion-MNIST&#xa0;?</translation>
    </message>
    <message>
        <source>A small CNN on Fashion-MNIST, read at an accuracy of 0.9. Ours were trained (seeds: 1,2,3) and the paper&apos;s are typed in. Both are priced at the paper&apos;s times and powers on China&apos;s grid, without the network.</source>
        <translation>Un petit CNN sur Fashion-MNIST, lu à une exactitude de 0,9. Nos exécutions ont été entraînées (graines&#xa0;: 1, 2, 3) et celles de l&apos;article sont recopiées. Toutes sont calculées avec les durées et puissances de l&apos;article, sur le réseau électrique chinois, sans le réseau de données.</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>There are no results to export yet.</source>
        <translation>Il n&apos;y a pas encore de résultats à exporter.</translation>
    </message>
    <message>
        <source>Export Everything to a New Folder In</source>
        <translation>Tout exporter dans un nouveau dossier sous</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>L&apos;exportation a échoué.</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made.</source>
        <translation>%1: impossible de créer le dossier.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>&amp;Rapport…</translation>
    </message>
    <message>
        <source>&amp;Everything…</source>
        <translation>&amp;Tout…</translation>
    </message>
    <message>
        <source>Run the options first.</source>
        <translation>Lancez d&apos;abord les options.</translation>
    </message>
</context>
<context>
    <name>Features</name>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Empreinte</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Décider</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Apprentissage</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Sites</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>%1 misses its target</source>
        <translation>%1 manque sa cible</translation>
    </message>
    <message>
        <source>%1 diverged</source>
        <translation>%1 a divergé</translation>
    </message>
    <message>
        <source>extrapolated</source>
        <translation>extrapolé</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>la référence</translation>
    </message>
    <message>
        <source>%1 has no result yet</source>
        <translation>%1 n&apos;a pas encore de résultat</translation>
    </message>
    <message>
        <source>%1 cannot be calculated</source>
        <translation>Impossible de calculer %1</translation>
    </message>
    <message>
        <source>%1 emits %2 CO₂e %3</source>
        <translation>%1 émet %2 CO₂e %3</translation>
    </message>
    <message>
        <source>%1 emits %2 CO₂e %3 for %4</source>
        <translation>%1 émet %2 CO₂e %3 pour %4</translation>
    </message>
    <message>
        <source>%1 against %2 CO₂e %3</source>
        <translation>%1 contre %2 CO₂e %3</translation>
    </message>
    <message>
        <source>1/%1 as much</source>
        <translation>%1 fois moins</translation>
    </message>
    <message>
        <source>%1% less</source>
        <translation>%1&#xa0;% de moins</translation>
    </message>
    <message>
        <source>at the figures given</source>
        <translation>avec les valeurs données</translation>
    </message>
    <message>
        <source>over 99% sure</source>
        <translation>sûr à plus de 99&#xa0;%</translation>
    </message>
    <message>
        <source>%1% sure</source>
        <translation>sûr à %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1, to reach %2</source>
        <translation>%1, pour atteindre %2</translation>
    </message>
    <message>
        <source>%1, at the same %2</source>
        <translation>%1, à score égal (%2)</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 points</translation>
    </message>
    <message>
        <source>%1, with %2 %3 lower</source>
        <translation>%1, %2 en baisse de %3</translation>
    </message>
    <message>
        <source>%1, with %2 %3 higher</source>
        <translation>%1, %2 en hausse de %3</translation>
    </message>
    <message>
        <source>%1 emits the same CO₂e as %2: %3 %4</source>
        <translation>%1 émet autant de CO₂e que %2&#xa0;: %3 %4</translation>
    </message>
    <message>
        <source>%1 emits about the same as %2: %3</source>
        <translation>%1 émet à peu près autant que %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Either may emit less, %1 (a %2% chance) or %3: %4 at the central figures</source>
        <translation>L&apos;un ou l&apos;autre peut émettre moins, %1 (probabilité de %2&#xa0;%) ou %3&#xa0;: %4 aux valeurs centrales</translation>
    </message>
    <message>
        <source>%1 emits less than %2 (%3): %4, %5</source>
        <translation>%1 émet moins que %2 (%3)&#xa0;: %4, %5</translation>
    </message>
    <message>
        <source>%1 probably emits less than %2 (%3): %4, %5</source>
        <translation>%1 émet probablement moins que %2 (%3)&#xa0;: %4, %5</translation>
    </message>
    <message>
        <source>%1 learns nothing, since no update arrives</source>
        <translation>%1 n&apos;apprend rien, car aucune mise à jour n&apos;arrive</translation>
    </message>
    <message>
        <source>%1 is no better than guessing</source>
        <translation>%1 ne fait pas mieux que le hasard</translation>
    </message>
    <message>
        <source>the network</source>
        <translation>le réseau</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>l&apos;attente</translation>
    </message>
    <message>
        <source>the coordinator</source>
        <translation>le coordinateur</translation>
    </message>
    <message>
        <source>making the hardware</source>
        <translation>la fabrication du matériel</translation>
    </message>
    <message>
        <source>inference</source>
        <translation>l&apos;inférence</translation>
    </message>
    <message>
        <source>staff</source>
        <translation>le personnel</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>les bâtiments</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>Hors calcul&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 typed in</source>
        <translation>valeur saisie (%1)</translation>
    </message>
    <message>
        <source>%1 has no %2</source>
        <translation>%1 n&apos;a pas de score (%2)</translation>
    </message>
    <message>
        <source>the figures given for %1 contradict its model</source>
        <translation>les valeurs données pour %1 contredisent son modèle</translation>
    </message>
    <message>
        <source>they train different models</source>
        <translation>ils entraînent des modèles différents</translation>
    </message>
    <message>
        <source>they train on different data</source>
        <translation>ils s&apos;entraînent sur des données différentes</translation>
    </message>
    <message>
        <source>%1 misses the %2 that %3 reaches: it ends at %4, for %5 CO₂e %6</source>
        <translation>%1 n&apos;atteint pas %2, contrairement à %3&#xa0;: il finit à %4, pour %5 CO₂e %6</translation>
    </message>
    <message>
        <source>No winner: %1. %2 emits %3 CO₂e %4, and %5 %6</source>
        <translation>Pas de gagnant&#xa0;: %1. %2 émet %3 CO₂e %4, et %5 %6</translation>
    </message>
    <message>
        <source>the order reverses if the network is counted by the GB</source>
        <translation>l&apos;ordre s&apos;inverse si le réseau est compté au Go</translation>
    </message>
    <message>
        <source>the order reverses if the network is counted by power × time</source>
        <translation>l&apos;ordre s&apos;inverse si le réseau est compté en puissance × durée</translation>
    </message>
    <message>
        <source>quality not compared: the baseline has another metric</source>
        <translation>qualité non comparée&#xa0;: la référence a une autre métrique</translation>
    </message>
    <message>
        <source>quality was simulated in FP32</source>
        <translation>la qualité a été simulée en FP32</translation>
    </message>
    <message>
        <source>%1, with %2 within the spread over repeats</source>
        <translation>%1, avec un écart (%2) dans la dispersion des répétitions</translation>
    </message>
    <message>
        <source>unequal work: %1 passes over the data are planned when federated, and %2 when pooled</source>
        <translation>travail inégal&#xa0;: %1 passes sur les données sont prévues en fédéré, et %2 en centralisé</translation>
    </message>
    <message>
        <source>compression saves next to nothing, since an update is only %1</source>
        <translation>la compression n&apos;économise presque rien, car une mise à jour ne fait que %1</translation>
    </message>
    <message>
        <source>chance chose which sites trained: repeat the training</source>
        <translation>le hasard a choisi les sites qui ont entraîné&#xa0;: répétez l&apos;entraînement</translation>
    </message>
    <message>
        <source>not compared: the baseline has other data or counts other things</source>
        <translation>non comparé&#xa0;: la référence a d&apos;autres données ou compte autre chose</translation>
    </message>
    <message>
        <source>buying the data centre&apos;s machine</source>
        <translation>l&apos;achat de la machine du centre de données</translation>
    </message>
    <message>
        <source>federating is guessed to need %1 times the passes over the data</source>
        <translation>on suppose que la fédération demande %1 fois plus de passes sur les données</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>years</source>
        <translation>ans</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>%1%</source>
        <comment>a percentage</comment>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>B</source>
        <translation>o</translation>
    </message>
    <message>
        <source>kB</source>
        <translation>ko</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>Mo</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>To</translation>
    </message>
    <message>
        <source>PB</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>points</source>
        <translation>points</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
</context>
<context>
    <name>GridServiceText</name>
    <message>
        <source>The service&apos;s address must start with https://.</source>
        <translation>L&apos;adresse du service doit commencer par https://.</translation>
    </message>
    <message>
        <source>Give a zone&apos;s code, such as DE or US-CAL-CISO.</source>
        <translation>Indiquez un code de zone, comme DE ou US-CAL-CISO.</translation>
    </message>
    <message>
        <source>Electricity Maps needs a token.</source>
        <translation>Electricity Maps exige un jeton.</translation>
    </message>
    <message>
        <source>A token has no spaces or accented letters.</source>
        <translation>Un jeton ne contient ni espaces ni lettres accentuées.</translation>
    </message>
    <message>
        <source>%1 gave too long an answer.</source>
        <translation>%1 a renvoyé une réponse trop longue.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 n&apos;a pas répondu à temps.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 est injoignable&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>HiddenSeries</name>
    <message>
        <source>Hidden, and left out of the totals: %1.</source>
        <translation>Masqué et exclu des totaux&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>HourlyPage</name>
    <message>
        <source>&amp;Series</source>
        <translation>&amp;Série</translation>
    </message>
    <message>
        <source>&amp;Use for</source>
        <translation>&amp;Utiliser pour</translation>
    </message>
    <message>
        <source>“%1” will use the mean intensity.</source>
        <translation>«&#xa0;%1&#xa0;» utilisera l&apos;intensité moyenne.</translation>
    </message>
    <message>
        <source>“%1” will use the mean for each hour of the day.</source>
        <translation>«&#xa0;%1&#xa0;» utilisera la moyenne de chaque heure de la journée.</translation>
    </message>
</context>
<context>
    <name>ImportSummary</name>
    <message>
        <source>%1 of %2 clients a round</source>
        <translation>%1 clients sur %2 par tour</translation>
    </message>
    <message>
        <source>%1 clients</source>
        <translation>%1 clients</translation>
    </message>
    <message>
        <source>%1 s in all</source>
        <translation>%1 s au total</translation>
    </message>
    <message>
        <source>Series: %1.</source>
        <translation>Séries&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Runs: %1, which took %2 and %3 and emitted %4 CO₂e.</source>
        <translation>Exécutions&#xa0;: %1, qui ont pris %2 et %3 et émis %4 CO₂e.</translation>
    </message>
    <message>
        <source>Sites: %1.</source>
        <translation>Sites&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 readings, from %2 to %3; mean %4 g/kWh, lowest %5, highest %6.</source>
        <translation>%1 relevés, de %2 à %3&#xa0;; moyenne %4 g/kWh, minimum %5, maximum %6.</translation>
    </message>
    <message>
        <source>local epochs: %1</source>
        <translation>époques locales&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 evaluating after a round</source>
        <translation>%1 en évaluation après un tour</translation>
    </message>
    <message>
        <source>rows of work: %1</source>
        <translation>lignes de travail&#xa0;: %1</translation>
    </message>
    <message>
        <source>Up to round %1; no measure of quality.</source>
        <translation>Jusqu&apos;au tour %1&#xa0;; aucune mesure de qualité.</translation>
    </message>
    <message>
        <source>%1 points, from %2 to %3; best %4 %5, at %6.</source>
        <translation>%1 points, de %2 à %3&#xa0;; meilleur score (%4) %5, à %6.</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Logs and tables (*.csv *.tsv *.log *.txt *.out);;All files (*)</source>
        <translation>Journaux et tableaux (*.csv *.tsv *.log *.txt *.out);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importer…</translation>
    </message>
    <message>
        <source>Import from Clip&amp;board…</source>
        <translation>Importer du presse-&amp;papiers…</translation>
    </message>
    <message>
        <source>&amp;Live Grid Intensity…</source>
        <translation>Intensité carbone en &amp;direct…</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>It reached its time limit.</source>
        <translation>Elle a atteint sa durée limite.</translation>
    </message>
    <message>
        <source>It ran out of memory.</source>
        <translation>Elle a manqué de mémoire.</translation>
    </message>
    <message>
        <source>It was cancelled in Slurm.</source>
        <translation>Elle a été annulée dans Slurm.</translation>
    </message>
    <message>
        <source>Its node failed.</source>
        <translation>Son nœud est tombé en panne.</translation>
    </message>
    <message>
        <source>It was pre-empted.</source>
        <translation>Elle a été préemptée.</translation>
    </message>
    <message>
        <source>%1 of %2 tasks done</source>
        <translation>%1 tâches terminées sur %2</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 en cours</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 en attente</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 en échec</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>%1 annulée(s)</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 inconnue(s)</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annulé</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Inconnu</translation>
    </message>
    <message>
        <source>Its results are missing or damaged.</source>
        <translation>Ses résultats sont absents ou endommagés.</translation>
    </message>
    <message>
        <source>It left no log. Can the nodes write to the job&apos;s folder?</source>
        <translation>Aucun journal. Les nœuds peuvent-ils écrire dans le dossier de la tâche&#xa0;?</translation>
    </message>
    <message>
        <source>It ended without its results.</source>
        <translation>Elle s&apos;est terminée sans ses résultats.</translation>
    </message>
    <message>
        <source>Slurm hides other users&apos; tasks here (PrivateData). Ask the user who sent them.</source>
        <translation>Ici, Slurm masque les tâches des autres utilisateurs (PrivateData). Demandez à la personne qui les a envoyées.</translation>
    </message>
</context>
<context>
    <name>LearningBuilder</name>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation>Perte de test</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1 (+%2)</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>Cible %1</translation>
    </message>
    <message>
        <source>%1 more curves are left out; select one to see it.</source>
        <translation>%1 autres courbes sont omises&#xa0;; sélectionnez-en une pour la voir.</translation>
    </message>
    <message>
        <source>No curve: %1.</source>
        <translation>Pas de courbe&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 (diverged)</source>
        <translation>%1 (a divergé)</translation>
    </message>
    <message>
        <source>%1 (training)</source>
        <translation>%1 (entraînement)</translation>
    </message>
    <message>
        <source>a loss of %1</source>
        <translation>une perte de %1</translation>
    </message>
    <message>
        <source>%1 reaches %2 by round %3</source>
        <translation>%1 atteint %2 au tour %3</translation>
    </message>
    <message>
        <source>A hollow marker shows where the result is read.</source>
        <translation>Un marqueur creux indique où le résultat est lu.</translation>
    </message>
    <message>
        <source>An estimate has no learning curve. To get one, set the source to a simulation and run it.</source>
        <translation>Une estimation n&apos;a pas de courbe d&apos;apprentissage. Pour en obtenir une, choisissez une simulation comme source et lancez-la.</translation>
    </message>
    <message>
        <source>Trivial answer %1</source>
        <translation>Réponse triviale %1</translation>
    </message>
    <message>
        <source>%1, if training stops there</source>
        <translation>%1, si l&apos;entraînement s&apos;arrête là</translation>
    </message>
    <message>
        <source>%1 reaches %2 for %3 CO₂e %4</source>
        <translation>%1 atteint %2 pour %3 CO₂e %4</translation>
    </message>
    <message>
        <source>Lines are means and bands are ranges over repeats.</source>
        <translation>Les lignes sont les moyennes et les bandes les plages sur les répétitions.</translation>
    </message>
    <message>
        <source>The number after a plus counts other options with the same training and curve.</source>
        <translation>Le nombre après un plus compte les autres options de même entraînement et de même courbe.</translation>
    </message>
    <message>
        <source>No %1 was recorded for these options.</source>
        <translation>Aucune valeur (%1) n&apos;a été enregistrée pour ces options.</translation>
    </message>
</context>
<context>
    <name>LinePainter</name>
    <message>
        <source>The result is read here</source>
        <translation>Le résultat est lu ici</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
</context>
<context>
    <name>MeasureText</name>
    <message>
        <source>RAPL, while training</source>
        <translation>RAPL, pendant l&apos;entraînement</translation>
    </message>
    <message>
        <source>NVML and any RAPL, while training</source>
        <translation>NVML et RAPL si présent, pendant l&apos;entraînement</translation>
    </message>
    <message>
        <source>the catalogue&apos;s power</source>
        <translation>la puissance du catalogue</translation>
    </message>
    <message>
        <source>This computer (%1)</source>
        <translation>Cet ordinateur (%1)</translation>
    </message>
    <message>
        <source>The same sensors, at rest</source>
        <translation>Les mêmes capteurs, au repos</translation>
    </message>
    <message>
        <source>Fedprint&apos;s trainer on this computer, %1 workers, batch 32</source>
        <translation>Moteur d&apos;entraînement de Fedprint sur cet ordinateur, %1 threads, lots de 32</translation>
    </message>
    <message>
        <source>It drew %1 W (%2).</source>
        <translation>Il a consommé %1 W (%2).</translation>
    </message>
    <message>
        <source>No power sensor is readable, so its power of %1 W is assumed: %2.</source>
        <translation>Aucun capteur de puissance n&apos;est lisible&#xa0;; sa puissance de %1 W est donc supposée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Other programs seem to have slowed the timings. Close them and measure again.</source>
        <translation>D&apos;autres programmes semblent avoir ralenti les mesures. Fermez-les et recommencez.</translation>
    </message>
    <message>
        <source>Fitted to this computer&apos;s timings, for other models</source>
        <translation>Ajusté aux temps mesurés sur cet ordinateur, pour d&apos;autres modèles</translation>
    </message>
</context>
<context>
    <name>ModelActions</name>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>The model was saved as %1.</source>
        <translation>Le modèle a été enregistré sous %1.</translation>
    </message>
    <message>
        <source>Trained &amp;Model…</source>
        <translation>&amp;Modèle entraîné…</translation>
    </message>
    <message>
        <source>The model cannot be used.</source>
        <translation>Le modèle est inutilisable.</translation>
    </message>
    <message>
        <source>The model cannot be saved.</source>
        <translation>Impossible d&apos;enregistrer le modèle.</translation>
    </message>
    <message>
        <source>Save the Trained Model</source>
        <translation>Enregistrer le modèle entraîné</translation>
    </message>
    <message>
        <source>Safetensors (*.safetensors)</source>
        <translation>Safetensors (*.safetensors)</translation>
    </message>
</context>
<context>
    <name>OverviewText</name>
    <message>
        <source>not measured</source>
        <translation>non mesuré</translation>
    </message>
    <message>
        <source>%1 (typed in)</source>
        <translation>%1 (valeur saisie)</translation>
    </message>
    <message>
        <source>Its quality has not been measured.</source>
        <translation>Sa qualité n&apos;a pas été mesurée.</translation>
    </message>
    <message>
        <source>It reaches %1, against %2 for %3.</source>
        <translation>Cette option atteint %1, contre %2 pour %3.</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>a divergé</translation>
    </message>
    <message>
        <source>target missed</source>
        <translation>cible manquée</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>échec</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>non exécuté</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>non exécutable</translation>
    </message>
    <message>
        <source>no better than guessing</source>
        <translation>pas mieux que le hasard</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>référence</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>CO₂e
%1</source>
        <translation>CO₂e
%1</translation>
    </message>
    <message>
        <source>Cost
%1</source>
        <translation>Coût
%1</translation>
    </message>
    <message>
        <source>Time
a run</source>
        <translation>Durée
par exécution</translation>
    </message>
    <message>
        <source>Trust
0 to 1</source>
        <translation>Confiance
0 à 1</translation>
    </message>
    <message>
        <source>The table shows %1 of %2 options.</source>
        <translation>Le tableau montre %1 options sur %2.</translation>
    </message>
    <message>
        <source>No option is recommended, as these cannot be compared fairly.</source>
        <translation>Aucune option n&apos;est recommandée, faute de comparaison équitable.</translation>
    </message>
    <message>
        <source>No option is recommended, as none can run as planned.</source>
        <translation>Aucune option n&apos;est recommandée, car aucune ne peut s&apos;exécuter comme prévu.</translation>
    </message>
    <message>
        <source>Choose %1: only it can run as planned.</source>
        <translation>Choisissez %1&#xa0;: seule cette option peut s&apos;exécuter comme prévu.</translation>
    </message>
    <message>
        <source>Carbon alone does not settle it between %1 and %2: weigh cost, quality and trust too.</source>
        <translation>Le carbone seul ne départage pas %1 et %2&#xa0;: pesez aussi le coût, la qualité et la confiance.</translation>
    </message>
    <message>
        <source>To emit least, choose %1.</source>
        <translation>Pour émettre le moins, choisissez %1.</translation>
    </message>
    <message>
        <source>Lean towards %1: it probably emits least.</source>
        <translation>Penchez pour %1&#xa0;: cette option émet probablement le moins.</translation>
    </message>
    <message>
        <source>%1 emits less, but does not do the same job.</source>
        <translation>%1 émet moins, mais ne rend pas le même service.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Where the CO₂e comes from</source>
        <translation>D&apos;où vient le CO₂e</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (n°&#xa0;%2)</translation>
    </message>
    <message>
        <source>Trust
custom weights</source>
        <translation>Confiance
poids modifiés</translation>
    </message>
    <message>
        <source>Trust is ranked only on what the options share.</source>
        <translation>La confiance n&apos;est classée que sur ce que les options ont en commun.</translation>
    </message>
</context>
<context>
    <name>OwnEntryDialog</name>
    <message>
        <source>Your Own Hardware</source>
        <translation>Votre matériel</translation>
    </message>
    <message>
        <source>Your Own Location</source>
        <translation>Votre lieu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>PC portable</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>requis</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultatif</translation>
    </message>
    <message>
        <source>Range (± %)</source>
        <translation>Plage (±&#xa0;%)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Année</translation>
    </message>
</context>
<context>
    <name>PeriodText</name>
    <message>
        <source>a year</source>
        <translation>par an</translation>
    </message>
    <message>
        <source>in a year of one run</source>
        <translation>sur un an avec une exécution</translation>
    </message>
    <message>
        <source>in one run</source>
        <translation>en une exécution</translation>
    </message>
</context>
<context>
    <name>PillarWords</name>
    <message>
        <source>No step that is open to this option would raise it.</source>
        <translation>Aucune mesure à la portée de cette option n&apos;améliorerait ce score.</translation>
    </message>
    <message>
        <source>To raise it most: %1</source>
        <translation>Pour l&apos;améliorer le plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Run the option.</source>
        <translation>Lancez l&apos;option.</translation>
    </message>
    <message>
        <source>Lower the learning rate, so that training ends with a model.</source>
        <translation>Baissez le taux d&apos;apprentissage, pour que l&apos;entraînement aboutisse à un modèle.</translation>
    </message>
    <message>
        <source>Set “Probe the model” to Always, and run it again.</source>
        <translation>Réglez «&#xa0;Sonder le modèle&#xa0;» sur «&#xa0;Toujours&#xa0;», puis relancez l&apos;option.</translation>
    </message>
    <message>
        <source>Upload less data, since moving it emits most.</source>
        <translation>Envoyez moins de données, car c&apos;est leur transfert qui émet le plus.</translation>
    </message>
    <message>
        <source>Compress the updates or use fewer rounds, since sending them emits most.</source>
        <translation>Compressez les mises à jour ou faites moins de tours, car c&apos;est leur envoi qui émet le plus.</translation>
    </message>
    <message>
        <source>Keep machines from waiting for each other, since waiting emits most.</source>
        <translation>Évitez que les machines s&apos;attendent, car c&apos;est l&apos;attente qui émet le plus.</translation>
    </message>
    <message>
        <source>Store the pooled data for less long, since storing it emits most.</source>
        <translation>Conservez moins longtemps les données centralisées, car c&apos;est leur stockage qui émet le plus.</translation>
    </message>
    <message>
        <source>Use a smaller server or a cleaner place for it, since it emits most.</source>
        <translation>Prenez un serveur plus petit ou un lieu à l&apos;électricité plus propre, car c&apos;est le serveur qui émet le plus.</translation>
    </message>
    <message>
        <source>Use fewer machines or keep them longer, since making them emits most.</source>
        <translation>Utilisez moins de machines ou gardez-les plus longtemps, car c&apos;est leur fabrication qui émet le plus.</translation>
    </message>
    <message>
        <source>Train less, or where electricity is cleaner, since training emits most.</source>
        <translation>Entraînez moins, ou là où l&apos;électricité est plus propre, car c&apos;est l&apos;entraînement qui émet le plus.</translation>
    </message>
    <message>
        <source>The model is no better than guessing.</source>
        <translation>Le modèle ne fait pas mieux que le hasard.</translation>
    </message>
    <message>
        <source>No model has been tested, so nothing shows that it works or withstands attack.</source>
        <translation>Aucun modèle n&apos;a été testé&#xa0;; rien ne montre donc qu&apos;il fonctionne ou résiste aux attaques.</translation>
    </message>
    <message>
        <source>The model reaches %1, and is right on %2 of inputs that were tampered with.</source>
        <translation>Le modèle atteint %1, et répond juste pour %2 des entrées manipulées.</translation>
    </message>
    <message>
        <source>The model reaches %1, but has not been tested under attack.</source>
        <translation>Le modèle atteint %1, mais n&apos;a pas été testé sous attaque.</translation>
    </message>
    <message>
        <source>All records are copied to one place, where whoever runs it can read them.</source>
        <translation>Toutes les données sont copiées en un seul lieu, dont l&apos;exploitant peut les lire.</translation>
    </message>
    <message>
        <source>Nothing leaves any site.</source>
        <translation>Rien ne quitte les sites.</translation>
    </message>
    <message>
        <source>Records stay on site, the server sees only sums, and noise limits what the model gives away.</source>
        <translation>Les données restent sur site, le serveur ne voit que des sommes, et du bruit limite ce que le modèle révèle.</translation>
    </message>
    <message>
        <source>Records stay on site and noise limits what the model gives away, but the server sees what each site sends.</source>
        <translation>Les données restent sur site et du bruit limite ce que le modèle révèle, mais le serveur voit ce qu&apos;envoie chaque site.</translation>
    </message>
    <message>
        <source>Records stay on site and the server sees only sums, but nothing limits what the model gives away.</source>
        <translation>Les données restent sur site et le serveur ne voit que des sommes, mais rien ne limite ce que le modèle révèle.</translation>
    </message>
    <message>
        <source>Records stay on site, but the server sees what each site sends, and nothing limits what the model gives away.</source>
        <translation>Les données restent sur site, mais le serveur voit ce qu&apos;envoie chaque site, et rien ne limite ce que le modèle révèle.</translation>
    </message>
    <message>
        <source>The data is pooled, so there are no sites to compare; this pillar is left out.</source>
        <translation>Les données étant centralisées, il n&apos;y a pas de sites à comparer&#xa0;; ce pilier est omis.</translation>
    </message>
    <message>
        <source>Nothing shows yet whether the model serves every site equally well.</source>
        <translation>Rien ne montre encore si le modèle sert aussi bien tous les sites.</translation>
    </message>
    <message>
        <source>A neural network cannot be read like a set of rules, but the inputs that sway it are known.</source>
        <translation>Un réseau de neurones ne se lit pas comme un ensemble de règles, mais on sait quelles entrées l&apos;influencent.</translation>
    </message>
    <message>
        <source>A neural network cannot be read like a set of rules, and the inputs that sway it are not known.</source>
        <translation>Un réseau de neurones ne se lit pas comme un ensemble de règles, et on ignore quelles entrées l&apos;influencent.</translation>
    </message>
    <message>
        <source>The fact sheet answers %1 of %2 questions and declares an audit log; nobody has checked either.</source>
        <translation>La fiche répond à %1 des %2 questions et déclare un journal d&apos;audit&#xa0;; personne n&apos;a vérifié ni l&apos;un ni l&apos;autre.</translation>
    </message>
    <message>
        <source>The fact sheet answers %1 of %2 questions, and declares no audit log.</source>
        <translation>La fiche répond à %1 des %2 questions et ne déclare aucun journal d&apos;audit.</translation>
    </message>
    <message>
        <source>The data is pooled, so there are no sites to manage; this pillar is left out.</source>
        <translation>Les données étant centralisées, il n&apos;y a pas de sites à gérer&#xa0;; ce pilier est omis.</translation>
    </message>
    <message>
        <source>Each site trains alone, and learns nothing from the others.</source>
        <translation>Chaque site entraîne seul et n&apos;apprend rien des autres.</translation>
    </message>
    <message>
        <source>Only some of the sites are needed for each round of training.</source>
        <translation>Chaque tour d&apos;entraînement ne demande qu&apos;une partie des sites.</translation>
    </message>
    <message>
        <source>Every site is called on in every round of training.</source>
        <translation>Tous les sites sont sollicités à chaque tour d&apos;entraînement.</translation>
    </message>
    <message>
        <source>What the training emits is not known until it has been run.</source>
        <translation>Les émissions de l&apos;entraînement ne sont connues qu&apos;après son exécution.</translation>
    </message>
    <message>
        <source>The training emits %1 of CO₂e %2.</source>
        <translation>L&apos;entraînement émet %1 de CO₂e %2.</translation>
    </message>
    <message>
        <source>Test a trained model: an estimate cannot show this.</source>
        <translation>Testez un modèle entraîné&#xa0;: une estimation ne peut pas le montrer.</translation>
    </message>
    <message>
        <source>Going by its mix of data, the worst-served site gets %1 of its answers right, against %2 on average.</source>
        <translation>D&apos;après la composition de ses données, le site le moins bien servi obtient %1 de bonnes réponses, contre %2 en moyenne.</translation>
    </message>
    <message>
        <source>The worst-served site gets %1 of its answers right, against %2 on average.</source>
        <translation>Le site le moins bien servi obtient %1 de bonnes réponses, contre %2 en moyenne.</translation>
    </message>
    <message>
        <source>This rates clean electricity and a small set-up. It ignores the footprint, which is %1 of CO₂e %2.</source>
        <translation>Ce score note une électricité propre et une configuration sobre. Il ignore l&apos;empreinte, qui est de %1 de CO₂e %2.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Train &amp;On</source>
        <translation>Entraîner &amp;sur</translation>
    </message>
    <message>
        <source>&amp;Processor</source>
        <translation>&amp;Processeur</translation>
    </message>
    <message>
        <source>&amp;GPU (CUDA)</source>
        <translation>&amp;GPU (CUDA)</translation>
    </message>
    <message>
        <source>Training stays on the processor.</source>
        <translation>L&apos;entraînement reste sur le processeur.</translation>
    </message>
    <message>
        <source>One for Each Core</source>
        <translation>Un par cœur</translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation>T&amp;hreads</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>The language changes when Fedprint is next started.</source>
        <translation>La langue changera au prochain démarrage de Fedprint.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
</context>
<context>
    <name>ProjectText</name>
    <message>
        <source>various</source>
        <translation>divers</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activé</translation>
    </message>
    <message>
        <source>off</source>
        <translation>désactivé</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>Tous les sites</translation>
    </message>
    <message>
        <source>Site %1, %2</source>
        <translation>Site %1, %2</translation>
    </message>
    <message>
        <source>Groups of clients: %1</source>
        <translation>Groupes de clients&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a setting and its value</comment>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 paramètres</translation>
    </message>
    <message>
        <source>%1 locations</source>
        <translation>%1 lieux</translation>
    </message>
    <message>
        <source>One run a year</source>
        <translation>Une exécution par an</translation>
    </message>
    <message>
        <source>%1 runs a year</source>
        <translation>%1 exécutions par an</translation>
    </message>
    <message>
        <source>%1 sites</source>
        <translation>%1 sites</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 appareils</translation>
    </message>
    <message>
        <source>One site</source>
        <translation>Un site</translation>
    </message>
</context>
<context>
    <name>RadarPainter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>non disponible</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>The unsaved work cannot be restored.</source>
        <translation>Le travail non enregistré ne peut pas être restauré.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Discard the unsaved work for good?</source>
        <translation>Abandonner définitivement le travail non enregistré&#xa0;?</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Fedprint did not close properly. Your unsaved work on “%1” was kept, as of %2.</source>
        <translation>Fedprint ne s&apos;est pas fermé correctement. Votre travail non enregistré sur «&#xa0;%1&#xa0;» a été conservé (état&#xa0;: %2).</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash just now, so save often. %1</source>
        <translation>Le travail non enregistré ne survivrait pas à un plantage pour l&apos;instant&#xa0;: enregistrez souvent. %1</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Aucun travail non enregistré à récupérer.</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work</source>
        <translation>Récupérer le tra&amp;vail non enregistré</translation>
    </message>
    <message>
        <source>The study&apos;s figures are those of today&apos;s catalogue.</source>
        <translation>Les valeurs de l&apos;étude sont celles du catalogue actuel.</translation>
    </message>
    <message>
        <source>Show the Difference…</source>
        <translation>Voir la différence…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Update Catalogue &amp;Figures…</source>
        <translation>Actualiser les valeurs du catalo&amp;gue…</translation>
    </message>
    <message>
        <source>Since this study was saved, the catalogue has changed %1 of its figures. The study still uses the old ones.</source>
        <translation>Depuis l&apos;enregistrement de cette étude, le catalogue a modifié %1 de ses valeurs. L&apos;étude utilise encore les anciennes.</translation>
    </message>
    <message>
        <source>Cac&amp;he…</source>
        <translation>Cac&amp;he…</translation>
    </message>
    <message>
        <source>Train Again</source>
        <translation>Réentraîner</translation>
    </message>
    <message>
        <source>Training again failed, so the earlier result stays. %1</source>
        <translation>Le réentraînement a échoué&#xa0;; le résultat précédent est donc conservé. %1</translation>
    </message>
</context>
<context>
    <name>ReportBuilder</name>
    <message>
        <source>There is nothing to report. %1</source>
        <translation>Rien à présenter dans le rapport. %1</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Le détail du calcul</translation>
    </message>
    <message>
        <source>What would flip it</source>
        <translation>Ce qui inverserait le résultat</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Configuration</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>As above.</source>
        <translation>Comme ci-dessus.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2; the results table has all.</source>
        <translation>Voici les %1 premiers sur %2&#xa0;; le tableau des résultats les contient tous.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Activité</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>All other lines</source>
        <translation>Toutes les autres lignes</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Inputs and their sources</source>
        <translation>Entrées et leurs sources</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>The emissions are modelled from the work that training does and from the inputs above. They are not metered.</source>
        <translation>Les émissions sont modélisées à partir du travail d&apos;entraînement et des entrées ci-dessus. Elles ne sont pas mesurées.</translation>
    </message>
    <message>
        <source>The trust score rates a design from 0 to 1 and partly rests on what was declared. It is not a footprint.</source>
        <translation>Le score de confiance note une conception de 0 à 1 et repose en partie sur des déclarations. Ce n&apos;est pas une empreinte.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>As calculated</source>
        <translation>Tel que calculé</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>Toutes les options</translation>
    </message>
    <message>
        <source>What was assessed</source>
        <translation>Ce qui a été évalué</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>The options in detail</source>
        <translation>Les options en détail</translation>
    </message>
    <message>
        <source>The table gives the energy and the CO₂e %1.</source>
        <translation>Le tableau donne l&apos;énergie et le CO₂e %1.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>default, %1</source>
        <translation>par défaut, %1</translation>
    </message>
    <message>
        <source>A likely range holds the true figure nine times in ten, if the inputs&apos; ranges are right. It does not cover what the calculation leaves out.</source>
        <translation>Une plage probable contient la vraie valeur neuf fois sur dix, si les plages des entrées sont justes. Elle ne couvre pas ce que le calcul omet.</translation>
    </message>
    <message>
        <source>Carbon, quality and trust of a training plan</source>
        <translation>Carbone, qualité et confiance d&apos;un plan d&apos;entraînement</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>the format of a report&apos;s date</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Each line is the CO₂e %1. The overhead is all of a building&apos;s electricity divided by that of its computers (PUE). Fedprint can export every line of every option at full precision.</source>
        <translation>Chaque ligne donne le CO₂e %1. Le surcoût est toute l&apos;électricité d&apos;un bâtiment divisée par celle de ses ordinateurs (PUE). Fedprint peut exporter chaque ligne de chaque option sans arrondi.</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formules</translation>
    </message>
    <message>
        <source>%1, repeat %2</source>
        <translation>%1, répétition %2</translation>
    </message>
    <message>
        <source>in the working</source>
        <translation>dans le calcul</translation>
    </message>
    <message>
        <source>%1 to %2 ×</source>
        <translation>%1 à %2 ×</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>How the figures were made</source>
        <translation>Comment les chiffres ont été obtenus</translation>
    </message>
    <message>
        <source>A repeat trains the same option with other random choices. Its number is the random seed.</source>
        <translation>Une répétition entraîne la même option avec d&apos;autres tirages au hasard. Son numéro est la graine aléatoire.</translation>
    </message>
    <message>
        <source>What would save most in %1</source>
        <translation>Ce qui économiserait le plus pour %1</translation>
    </message>
    <message>
        <source>Rounds or passes</source>
        <translation>Tours ou passes</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
</context>
<context>
    <name>ScatterPainter</name>
    <message>
        <source>On the Pareto front: nothing beats it on both</source>
        <translation>Sur le front de Pareto&#xa0;: rien ne fait mieux sur les deux axes</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>n/a</source>
        <translation>n.d.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>85% accuracy</comment>
        <translation>%1 d&apos;%2</translation>
    </message>
    <message>
        <source>%2 %1</source>
        <comment>RMSE 54.3</comment>
        <translation>%2 %1</translation>
    </message>
</context>
<context>
    <name>SearchReport</name>
    <message>
        <source>Not tried yet</source>
        <translation>Pas encore essayé</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Meilleur</translation>
    </message>
    <message>
        <source>Reached, for more</source>
        <translation>Atteint, plus coûteux</translation>
    </message>
    <message>
        <source>Dropped: cannot win</source>
        <translation>Écarté&#xa0;: ne peut gagner</translation>
    </message>
    <message>
        <source>Dropped: too slow</source>
        <translation>Écarté&#xa0;: trop lent</translation>
    </message>
    <message>
        <source>Out of rounds</source>
        <translation>Tours épuisés</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>A divergé</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Impossible</translation>
    </message>
    <message>
        <source>1 client a round</source>
        <translation>1 client par tour</translation>
    </message>
    <message>
        <source>%1 clients a round</source>
        <translation>%1 clients par tour</translation>
    </message>
    <message>
        <source>1 local epoch</source>
        <translation>1 époque locale</translation>
    </message>
    <message>
        <source>%1 local epochs</source>
        <translation>%1 époques locales</translation>
    </message>
    <message>
        <source>%1: it reaches %2 in round %3, for %4 CO₂e.</source>
        <translation>%1&#xa0;: atteint %2 au tour %3, pour %4 CO₂e.</translation>
    </message>
    <message>
        <source>No candidate has reached %1.</source>
        <translation>Aucun candidat n&apos;a atteint %1.</translation>
    </message>
    <message>
        <source>%1: must be whole numbers from 1, such as 1, 2, 5 or 1-10, not &quot;%2&quot;.</source>
        <translation>%1: il faut des entiers à partir de 1, comme 1, 2, 5 ou 1-10, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>No candidate has beaten the trivial answer, which scores %1. Allow more rounds than %2.</source>
        <translation>Aucun candidat n&apos;a battu la réponse triviale, qui obtient %1. Autorisez plus de %2 tours.</translation>
    </message>
    <message>
        <source>No candidate has reached %1; the best is %2. Ease the target, or allow more rounds than %3.</source>
        <translation>Aucun candidat n&apos;a atteint %1&#xa0;; le meilleur score est %2. Assouplissez la cible ou autorisez plus de %3 tours.</translation>
    </message>
    <message>
        <source>The search trained on %1 samples (%2 TFLOP) and took %3 on this computer. On the option&apos;s own fleet the same trials would emit %4 CO₂e.</source>
        <translation>La recherche a traité %1 échantillons (%2 TFLOP) et pris %3 sur cet ordinateur. Sur le parc de l&apos;option, les mêmes essais émettraient %4 CO₂e.</translation>
    </message>
</context>
<context>
    <name>SiteScores</name>
    <message>
        <source>Client %1</source>
        <translation>Client %1</translation>
    </message>
    <message>
        <source>Federated</source>
        <translation>Fédéré</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Centralisé</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Seul</translation>
    </message>
    <message>
        <source>Every site gets %1</source>
        <translation>Chaque site obtient %1</translation>
    </message>
    <message>
        <source>From %1 at %2 to %3 at %4</source>
        <translation>De %1 pour %2 à %3 pour %4</translation>
    </message>
    <message>
        <source>No site gains by joining</source>
        <translation>Aucun site ne gagne à participer</translation>
    </message>
    <message>
        <source>Sites that gain by joining: %1 of %2, %3 most, by %4</source>
        <translation>Sites qui gagnent à participer&#xa0;: %1 sur %2, surtout %3, de %4</translation>
    </message>
    <message>
        <source>%1; %2 loses %3</source>
        <translation>%1&#xa0;; %2 perd %3</translation>
    </message>
    <message>
        <source>Modelled for %1 of %2, which have no test samples: the accuracy on each class, weighted by the site&apos;s mix of classes. It misses any other way in which a site&apos;s data differs.</source>
        <translation>Modélisé pour %1 sur %2, faute d&apos;échantillons de test&#xa0;: l&apos;exactitude par classe, pondérée par la répartition des classes du site. Toute autre différence dans les données d&apos;un site est ignorée.</translation>
    </message>
    <message>
        <source>Test samples at %1: only %2, so a small difference there may be chance.</source>
        <translation>Échantillons de test pour %1&#xa0;: seulement %2&#xa0;; un petit écart peut donc y être dû au hasard.</translation>
    </message>
    <message>
        <source>The scores are those after round %1, and the CO₂e is that of %2 rounds.</source>
        <translation>Les scores sont ceux après le tour %1, et le CO₂e celui de %2 tours.</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modélisé</translation>
    </message>
    <message>
        <source>Test samples: %1</source>
        <translation>Échantillons de test&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (modelled)</source>
        <translation>%1 (modélisé)</translation>
    </message>
    <message>
        <source>Sites are listed for up to %1 clients. The Footprint view has each group&apos;s bill.</source>
        <translation>Les sites sont listés jusqu&apos;à %1 clients. La vue Empreinte donne le bilan de chaque groupe.</translation>
    </message>
    <message>
        <source>Training diverged, so there is no model to test at the sites.</source>
        <translation>L&apos;entraînement a divergé&#xa0;; il n&apos;y a donc aucun modèle à tester sur les sites.</translation>
    </message>
    <message>
        <source>Scores by site come from a simulation, or from a run record that holds them.</source>
        <translation>Les scores par site viennent d&apos;une simulation ou d&apos;un relevé d&apos;exécution qui les contient.</translation>
    </message>
    <message>
        <source>No site has test samples of its own to measure %1 on. They come with data that has a column, a table or a folder for each site, and the split “The dataset&apos;s own clients”.</source>
        <translation>Aucun site n&apos;a ses propres échantillons de test pour mesurer le score (%1). Il faut des données ayant une colonne, un tableau ou un dossier par site, et la répartition «&#xa0;Clients du jeu de données&#xa0;».</translation>
    </message>
    <message>
        <source>%1. %2 modelled from each site&apos;s mix of classes.</source>
        <translation>%1. %2&#xa0;: modélisation d&apos;après la répartition des classes de chaque site.</translation>
    </message>
    <message>
        <source>%1. %2 on each site&apos;s own test samples.</source>
        <translation>%1. %2 sur les échantillons de test propres à chaque site.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Plus c&apos;est bas, mieux c&apos;est.</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Par rapport à %1.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Échantillons</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>Testé sur</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>modélisé</translation>
    </message>
    <message>
        <source>The mean of %1 repeats.</source>
        <translation>Moyenne de %1 répétitions.</translation>
    </message>
    <message>
        <source>Repeat %1.</source>
        <translation>Répétition %1.</translation>
    </message>
</context>
<context>
    <name>SitesPage</name>
    <message>
        <source>Sites</source>
        <translation>Sites</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Puissance (W)</translation>
    </message>
    <message>
        <source>Set the &amp;number of clients to %1</source>
        <translation>Fixer le &amp;nombre de clients à %1</translation>
    </message>
    <message>
        <source>Row %1: %2 Double-click a cell to change it.</source>
        <translation>Ligne %1&#xa0;: %2 Double-cliquez sur une cellule pour la modifier.</translation>
    </message>
    <message>
        <source>From the catalogue, unless you type your own.</source>
        <translation>Tiré du catalogue, sauf si vous saisissez votre valeur.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Échantillons</translation>
    </message>
    <message>
        <source>Link (Mbit/s)</source>
        <translation>Débit (Mbit/s)</translation>
    </message>
    <message>
        <source>These sites will replace the fleet of %1, which will then need a new run.</source>
        <translation>Ces sites remplaceront le parc de %1, qu&apos;il faudra ensuite relancer.</translation>
    </message>
    <message>
        <source>These sites will replace the fleet of %1.</source>
        <translation>Ces sites remplaceront le parc de %1.</translation>
    </message>
    <message>
        <source>every option</source>
        <translation>chaque option</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
</context>
<context>
    <name>StudyImport</name>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Réseau élec.</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the catalogue, so there is no modelled power beside it.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas dans le catalogue&#xa0;; il n&apos;y a donc pas de puissance modélisée en regard.</translation>
    </message>
    <message>
        <source>The chosen runs are from different machines; their power is averaged.</source>
        <translation>Les exécutions choisies viennent de machines différentes&#xa0;; leur puissance est moyennée.</translation>
    </message>
    <message>
        <source>Without the number of samples, only the power is calibrated.</source>
        <translation>Sans le nombre d&apos;échantillons, seule la puissance est étalonnée.</translation>
    </message>
    <message>
        <source>The duration of these runs is not trusted, so only the power is calibrated.</source>
        <translation>La durée de ces exécutions n&apos;est pas fiable&#xa0;; seule la puissance est donc étalonnée.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>No single change of hardware, grid, network, retraining or size is enough.</source>
        <translation>Aucun changement isolé de matériel, de réseau électrique, de réseau, de réentraînement ou de taille ne suffit.</translation>
    </message>
</context>
<context>
    <name>SweepBuilder</name>
    <message>
        <source>Edit Sweep…</source>
        <translation>Modifier le balayage…</translation>
    </message>
    <message>
        <source>%1 has no sweep. A sweep tries several values of any setting.</source>
        <translation>%1 n&apos;a pas de balayage. Un balayage essaie plusieurs valeurs d&apos;un réglage.</translation>
    </message>
    <message>
        <source>This chart needs a sweep over two settings or more.</source>
        <translation>Ce graphique exige un balayage sur au moins deux réglages.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Écart type</translation>
    </message>
    <message>
        <source>%1 matters most at %2</source>
        <translation>%1 compte le plus pour %2</translation>
    </message>
    <message>
        <source>%1 is lowest, %2, at %3</source>
        <translation>%1&#xa0;: minimum de %2 pour %3</translation>
    </message>
    <message>
        <source>%1 is highest, %2, at %3</source>
        <translation>%1&#xa0;: maximum de %2 pour %3</translation>
    </message>
    <message>
        <source>Not run yet: %1 of %2 cases.</source>
        <translation>Pas encore exécutés&#xa0;: %1 cas sur %2.</translation>
    </message>
    <message>
        <source>Failed: %1 of %2 cases.</source>
        <translation>En échec&#xa0;: %1 cas sur %2.</translation>
    </message>
    <message>
        <source>Diverged: %1 of %2 cases.</source>
        <translation>Divergence&#xa0;: %1 cas sur %2.</translation>
    </message>
    <message>
        <source>Target missed: %1 of %2 cases.</source>
        <translation>Cible manquée&#xa0;: %1 cas sur %2.</translation>
    </message>
    <message>
        <source>Only the first %1 lines are drawn; the heat map shows all.</source>
        <translation>Seules les %1 premières courbes sont tracées&#xa0;; la carte de chaleur montre tout.</translation>
    </message>
    <message>
        <source>%1 degradation</source>
        <translation>%1&#xa0;: dégradation</translation>
    </message>
    <message>
        <source>%3 degrades most, by %1, at %2</source>
        <translation>%3&#xa0;: la plus forte dégradation, de %1, pour %2</translation>
    </message>
    <message>
        <source>A point of %3 costs least, %1, at %2</source>
        <translation>Un point gagné (%3) coûte le moins, %1, pour %2</translation>
    </message>
    <message>
        <source>A unit of %3 costs least, %1, at %2</source>
        <translation>Une unité gagnée (%3) coûte le moins, %1, pour %2</translation>
    </message>
    <message>
        <source>The share of the %3 at %1 that is lost at %2.</source>
        <translation>La part du score (%3) à %1 qui est perdue à %2.</translation>
    </message>
    <message>
        <source>How far the %3 at %2 is above that at %1.</source>
        <translation>De combien la valeur (%3) à %2 dépasse celle à %1.</translation>
    </message>
    <message>
        <source>The standard deviation of %2 over the values of %1.</source>
        <translation>L&apos;écart type du score (%2) sur les valeurs de %1.</translation>
    </message>
    <message>
        <source>Extra CO₂e divided by the improvement in %2 over %1.</source>
        <translation>CO₂e supplémentaire divisé par l&apos;amélioration (%2) par rapport à %1.</translation>
    </message>
    <message>
        <source>Points left out because they are no better: %1.</source>
        <translation>Points omis car ils ne font pas mieux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Carbon Cost divides by a score that rises from 0 to 1, so %1 has none.</source>
        <translation>Le coût carbone divise par un score qui croît de 0 à 1&#xa0;; il n&apos;existe donc pas pour cette métrique (%1).</translation>
    </message>
    <message>
        <source>No value does better than %1, so there is nothing to pay for.</source>
        <translation>Aucune valeur ne fait mieux que %1&#xa0;; il n&apos;y a donc aucun gain à payer.</translation>
    </message>
    <message>
        <source>This chart needs scores at two values or more, and this sweep lacks them. Try the chart of CO₂e.</source>
        <translation>Ce graphique exige des scores pour au moins deux valeurs, ce qui manque à ce balayage. Essayez le graphique du CO₂e.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Article</translation>
    </message>
    <message>
        <source>Paper, %1</source>
        <translation>Article, %1</translation>
    </message>
    <message>
        <source>CO₂e %1 for each point</source>
        <translation>CO₂e %1 par point</translation>
    </message>
    <message>
        <source>CO₂e %1 for each unit</source>
        <translation>CO₂e %1 par unité</translation>
    </message>
    <message>
        <source>Carbon Cost %1</source>
        <translation>Coût carbone %1</translation>
    </message>
    <message>
        <source>Means over repeats.</source>
        <translation>Moyennes sur les répétitions.</translation>
    </message>
    <message>
        <source>Lines are means and bands are ranges over repeats.</source>
        <translation>Les lignes sont les moyennes et les bandes les plages sur les répétitions.</translation>
    </message>
    <message>
        <source>Dotted lines are Chong and Chong&apos;s single runs of full fine-tuning, typed in.</source>
        <translation>Les pointillés sont les exécutions uniques de Chong et Chong en ajustement complet, recopiées de l&apos;article.</translation>
    </message>
    <message>
        <source>Our images are scaled down to %1 pixels from %2, so compare trends and not levels.</source>
        <translation>Nos images sont réduites de %2 à %1 pixels&#xa0;; comparez donc les tendances, et non les niveaux.</translation>
    </message>
    <message>
        <source>Our runs train only the last layer, which is not their method.</source>
        <translation>Nos exécutions n&apos;entraînent que la dernière couche, ce qui n&apos;est pas leur méthode.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: no scenario is named &quot;%2&quot;. There are: %3.</source>
        <translation>%1: aucun scénario ne s&apos;appelle «&#xa0;%2&#xa0;». Il existe&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 has no chip with a mark.</source>
        <translation>%1 n&apos;a pas de puce dotée d&apos;un score.</translation>
    </message>
    <message>
        <source>%1: write KEY=VALUE.</source>
        <translation>%1: écrivez CLÉ=VALEUR.</translation>
    </message>
    <message>
        <source>No scenario is named &quot;%1&quot;.</source>
        <translation>Aucun scénario ne s&apos;appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No case of the sweep has %1.</source>
        <translation>Aucun cas du balayage n&apos;a %1.</translation>
    </message>
    <message>
        <source>%1 was not found. Start Fedprint on a computer that can send jobs to Slurm, such as the cluster&apos;s login node.</source>
        <translation>%1 est introuvable. Lancez Fedprint sur un ordinateur pouvant envoyer des jobs à Slurm, comme le nœud de connexion du cluster.</translation>
    </message>
    <message>
        <source>the server is limiting requests (HTTP 429); try again later</source>
        <translation>le serveur limite les requêtes (HTTP 429)&#xa0;; réessayez plus tard</translation>
    </message>
    <message>
        <source>the server answered HTTP %1</source>
        <translation>le serveur a répondu HTTP %1</translation>
    </message>
    <message>
        <source>the server did not answer in time</source>
        <translation>le serveur n&apos;a pas répondu à temps</translation>
    </message>
    <message>
        <source>%1 cannot be located without the packages geoip-database and libgeoip-dev. Give its country instead.</source>
        <translation>%1 ne peut pas être localisé sans les paquets geoip-database et libgeoip-dev. Indiquez plutôt son pays.</translation>
    </message>
    <message>
        <source>%1 is a private address, or in no one country. Give its country.</source>
        <translation>%1 est une adresse privée ou sans pays précis. Indiquez son pays.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the catalogue.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas dans le catalogue.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1, %2, mean from %3 to %4</source>
        <translation>%1, %2, moyenne de %3 à %4</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2.</source>
        <translation>%1: écriture impossible&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 (server: %2)</source>
        <translation>%1 (serveur&#xa0;: %2)</translation>
    </message>
    <message>
        <source>It is the weighted mean of notions that differ.</source>
        <translation>C&apos;est la moyenne pondérée de notions qui diffèrent.</translation>
    </message>
    <message>
        <source>It is the mean of metrics that differ.</source>
        <translation>C&apos;est la moyenne de métriques qui diffèrent.</translation>
    </message>
    <message>
        <source>The prototype&apos;s stored run has 10 million clients and rounds, not Table V&apos;s 1000, and it scores sizes in bins.</source>
        <translation>L&apos;exécution stockée du prototype a 10 millions de clients et de tours, et non les 1000 du tableau V, et note les tailles par tranches.</translation>
    </message>
    <message>
        <source>The prototype&apos;s stored run has 1 local round, not Table V&apos;s 10, and its bins give this model 1 where Table II gives 0.64.</source>
        <translation>L&apos;exécution stockée du prototype a 1 tour local, et non les 10 du tableau V, et ses tranches donnent 1 à ce modèle là où le tableau II donne 0,64.</translation>
    </message>
    <message>
        <source>Table II scores 1000 as 0.6; the printed value seems to come from a larger input.</source>
        <translation>Le tableau II attribue 0,6 à 1000&#xa0;; la valeur imprimée semble venir d&apos;une entrée plus grande.</translation>
    </message>
    <message>
        <source>Probably a misprint: the same 90 local rounds score 0.10 in UC C.</source>
        <translation>Sans doute une coquille&#xa0;: les mêmes 90 tours locaux obtiennent 0,10 dans UC C.</translation>
    </message>
    <message>
        <source>Table II scores a million samples as 0.8; no rule that we found gives the printed value.</source>
        <translation>Le tableau II attribue 0,8 à un million d&apos;échantillons&#xa0;; aucune règle trouvée ne donne la valeur imprimée.</translation>
    </message>
    <message>
        <source>Table II scores 0 from 10 billion parameters on; 0.14 is the prototype&apos;s lowest bin.</source>
        <translation>Le tableau II attribue 0 à partir de 10 milliards de paramètres&#xa0;; 0,14 est la tranche la plus basse du prototype.</translation>
    </message>
    <message>
        <source>Table II&apos;s formula gives 0.98 for 32 g/kWh, as Table VI prints for the same grid.</source>
        <translation>La formule du tableau II donne 0,98 pour 32 g/kWh, comme le tableau VI pour le même réseau électrique.</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>non défini</translation>
    </message>
    <message>
        <source>server %1</source>
        <translation>serveur %1</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>Impossible de lire %1.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 n&apos;existe pas.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Embodied</source>
        <translation>Intrinsèque</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Transferts</translation>
    </message>
    <message>
        <source>Aggregation</source>
        <translation>Agrégation</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Veille</translation>
    </message>
    <message>
        <source>Manufacture</source>
        <translation>Fabrication</translation>
    </message>
    <message>
        <source>entered</source>
        <translation>saisi</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>mesuré</translation>
    </message>
    <message>
        <source>published</source>
        <translation>publié</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>modélisé</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>supposé</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>il se termine trop tôt</translation>
    </message>
    <message>
        <source>training.dataset: &quot;%1&quot; is not a file, a folder or one of the known datasets (%2).</source>
        <translation>training.dataset: «&#xa0;%1&#xa0;» n&apos;est ni un fichier, ni un dossier, ni un jeu de données connu (%2).</translation>
    </message>
    <message>
        <source>training.weights: the imagenet weights are not on this computer. Get them from the Datasets window or with &quot;fedprint-cli datasets get imagenet-weights&quot;.</source>
        <translation>training.weights: les poids imagenet ne sont pas sur cet ordinateur. Obtenez-les dans la fenêtre Jeux de données ou avec «&#xa0;fedprint-cli datasets get imagenet-weights&#xa0;».</translation>
    </message>
    <message>
        <source>training.weights: the file &quot;%1&quot; does not exist.</source>
        <translation>training.weights: le fichier «&#xa0;%1&#xa0;» n&apos;existe pas.</translation>
    </message>
    <message>
        <source>This copy of Fedprint was built against a LibTorch without CUDA, so it cannot use a GPU.</source>
        <translation>Cette copie de Fedprint a été compilée avec une LibTorch sans CUDA et ne peut donc pas utiliser de GPU.</translation>
    </message>
    <message>
        <source>No CUDA GPU was found. Check that the NVIDIA driver is installed.</source>
        <translation>Aucun GPU CUDA trouvé. Vérifiez que le pilote NVIDIA est installé.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>il est tronqué</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds only the untrained model.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient que le modèle non entraîné.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 rounds.</source>
        <translation>«&#xa0;%1&#xa0;» a plus de %2 tours.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a time. Write it as 2024-01-31 13:00.</source>
        <translation>%1: «&#xa0;%2&#xa0;» n&apos;est pas une date. Écrivez-la sous la forme 2024-01-31 13:00.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What charts and tables call this scenario.</source>
        <translation>Le nom de ce scénario dans les graphiques et les tableaux.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>l&apos;une des valeurs %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un entier</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 supérieur à %2</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>%1 d&apos;au moins %2</translation>
    </message>
    <message>
        <source>%1 above %2 and at most %3</source>
        <translation>%1 supérieur à %2 et d&apos;au plus %3</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 à %3</translation>
    </message>
    <message>
        <source>This run needs about %1 GB of memory, and %2 GB are available. %3</source>
        <translation>Cette exécution demande environ %1 Go de mémoire, et %2 Go sont disponibles. %3</translation>
    </message>
    <message>
        <source>%1% more</source>
        <translation>%1&#xa0;% de plus</translation>
    </message>
    <message>
        <source>%1 times as much</source>
        <translation>%1 fois autant</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 and %2 tie at %3.</source>
        <translation>%1 et %2 sont à égalité à %3.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3. %4 counts most.</source>
        <translation>%1 l&apos;emporte, %2 contre %3. Le pilier %4 compte le plus.</translation>
    </message>
    <message>
        <source>Without sustainability they tie at %1.</source>
        <translation>Sans la durabilité, ils sont à égalité à %1.</translation>
    </message>
    <message>
        <source>Without sustainability %1 still wins, %2 to %3.</source>
        <translation>Sans la durabilité, %1 l&apos;emporte encore, %2 contre %3.</translation>
    </message>
    <message>
        <source>Without sustainability %1 wins instead, %2 to %3.</source>
        <translation>Sans la durabilité, c&apos;est %1 qui l&apos;emporte, %2 contre %3.</translation>
    </message>
    <message>
        <source>No weighting of the pillars makes %1 win.</source>
        <translation>Aucune pondération des piliers ne fait gagner %1.</translation>
    </message>
    <message>
        <source>%1 wins once %2% of all weight moves from %3 to %4.</source>
        <translation>%1 l&apos;emporte dès que %2&#xa0;% du poids total passe de %3 à %4.</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>autant</translation>
    </message>
    <message>
        <source>%1% less</source>
        <translation>%1&#xa0;% de moins</translation>
    </message>
    <message>
        <source>more</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>It has not been run yet.</source>
        <translation>Il n&apos;a pas encore été exécuté.</translation>
    </message>
    <message>
        <source>An estimate trains no model; simulate it to measure this.</source>
        <translation>Une estimation n&apos;entraîne aucun modèle&#xa0;; simulez-la pour obtenir cette mesure.</translation>
    </message>
    <message>
        <source>Training diverged, so there is no model to measure.</source>
        <translation>L&apos;entraînement a divergé&#xa0;; il n&apos;y a donc pas de modèle à mesurer.</translation>
    </message>
    <message>
        <source>The run did not measure it.</source>
        <translation>L&apos;exécution ne l&apos;a pas mesuré.</translation>
    </message>
    <message>
        <source>Only a simulation has a model to measure.</source>
        <translation>Seule une simulation a un modèle à mesurer.</translation>
    </message>
    <message>
        <source>the server closed the connection early</source>
        <translation>le serveur a fermé la connexion prématurément</translation>
    </message>
    <message>
        <source>Group %1 (%2)</source>
        <translation>Groupe %1 (%2)</translation>
    </message>
    <message>
        <source>The pooled option trains on %1 in batches of %2. Its server.hardware and training.batch_size change that.</source>
        <translation>L&apos;option centralisée s&apos;entraîne sur %1 par lots de %2. Ses réglages server.hardware et training.batch_size changent cela.</translation>
    </message>
    <message>
        <source>Rows read: %1.</source>
        <translation>Lignes lues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check the locations: some were not in the list.</source>
        <translation>Vérifiez les lieux&#xa0;: certains manquaient dans la liste.</translation>
    </message>
    <message>
        <source>Check the samples: some were not in the list.</source>
        <translation>Vérifiez les échantillons&#xa0;: certains manquaient dans la liste.</translation>
    </message>
    <message>
        <source>Check the hardware: some was not in the list.</source>
        <translation>Vérifiez le matériel&#xa0;: une partie manquait dans la liste.</translation>
    </message>
    <message>
        <source>%1 parameters, %2 a sample, %3 an update</source>
        <translation>%1 paramètres, %2 par échantillon, %3 par mise à jour</translation>
    </message>
    <message>
        <source>Always answering the majority class, &quot;%1&quot;, is right on %2% of the test samples.</source>
        <translation>Toujours répondre la classe majoritaire, «&#xa0;%1&#xa0;», est juste pour %2&#xa0;% des échantillons de test.</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>supposé</translation>
    </message>
    <message>
        <source>guessed: %1</source>
        <translation>supposé&#xa0;: %1</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>choisi</translation>
    </message>
    <message>
        <source>Do not compress</source>
        <translation>Ne pas compresser</translation>
    </message>
    <message>
        <source>Send only the largest %1% of each update</source>
        <translation>N&apos;envoyer que les %1&#xa0;% les plus grands de chaque mise à jour</translation>
    </message>
    <message>
        <source>Compress transfers to %1 bits</source>
        <translation>Compresser les transferts à %1 bits</translation>
    </message>
    <message>
        <source>Compress uploads to %1 bits</source>
        <translation>Compresser les envois à %1 bits</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet workbook or another office file. Save its sheet as CSV.</source>
        <translation>%1 est un classeur ou un autre fichier bureautique. Enregistrez sa feuille en CSV.</translation>
    </message>
    <message>
        <source>%1 is TensorBoard&apos;s own event file. In TensorBoard, download the accuracy chart&apos;s data as CSV, and import that.</source>
        <translation>%1 est un fichier d&apos;événements propre à TensorBoard. Dans TensorBoard, téléchargez en CSV les données du graphique d&apos;exactitude, puis importez-les.</translation>
    </message>
    <message>
        <source>%1 is a Python pickle, which is never opened. Load it in Python and save its table as CSV.</source>
        <translation>%1 est un pickle Python, qui n&apos;est jamais ouvert. Chargez-le dans Python et enregistrez son tableau en CSV.</translation>
    </message>
    <message>
        <source>%1 is an archive or a compressed file. Unpack it, and choose the file inside.</source>
        <translation>%1 est une archive ou un fichier compressé. Décompressez-le et choisissez le fichier qu&apos;il contient.</translation>
    </message>
    <message>
        <source>%1 is a binary data file, such as Parquet, HDF5, NumPy or SQLite. Export its table as CSV.</source>
        <translation>%1 est un fichier de données binaire, comme Parquet, HDF5, NumPy ou SQLite. Exportez son tableau en CSV.</translation>
    </message>
    <message>
        <source>%1 is a PDF or a picture. Export the figures behind it as CSV.</source>
        <translation>%1 est un PDF ou une image. Exportez en CSV les valeurs d&apos;origine.</translation>
    </message>
    <message>
        <source>%1 is JSON. Save its records as CSV, for example with pandas.json_normalize and to_csv.</source>
        <translation>%1 est du JSON. Convertissez ses enregistrements en CSV, par exemple avec pandas.json_normalize et to_csv.</translation>
    </message>
    <message>
        <source>%1 is a web page or XML. Download its data as CSV.</source>
        <translation>%1 est une page web ou du XML. Téléchargez ses données en CSV.</translation>
    </message>
    <message>
        <source>%1 is a Git LFS pointer, not the data. Fetch the file with git lfs pull.</source>
        <translation>%1 est un pointeur Git LFS, et non les données. Récupérez le fichier avec git lfs pull.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Round overhead</source>
        <translation>Surcoût des tours</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Stockage</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>Trafic sortant</translation>
    </message>
    <message>
        <source>Testing the final model</source>
        <translation>Test du modèle final</translation>
    </message>
    <message>
        <source>%1, final model</source>
        <translation>%1, modèle final</translation>
    </message>
    <message>
        <source>%1, raw data</source>
        <translation>%1, données brutes</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Électricité</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Location</translation>
    </message>
    <message>
        <source>The column %1 was taken for the label, as %2. training.label_column chooses another.</source>
        <translation>La colonne %1 a été prise pour l&apos;étiquette, car %2. training.label_column en choisit une autre.</translation>
    </message>
    <message>
        <source>The column %1 was taken for the site, as %2. training.client_column chooses another, and training.column_roles makes it a feature.</source>
        <translation>La colonne %1 a été prise pour le site, car %2. training.client_column en choisit une autre, et training.column_roles en fait une variable.</translation>
    </message>
    <message>
        <source>Left out, as %2: %1. training.column_roles brings a column back.</source>
        <translation>Colonne écartée, car %2&#xa0;: %1. training.column_roles rétablit une colonne.</translation>
    </message>
    <message>
        <source>Read as %3, as %2: %1. training.column_roles changes that.</source>
        <translation>Colonne lue comme %3, car %2&#xa0;: %1. training.column_roles change cela.</translation>
    </message>
    <message>
        <source>its heading names an identifier</source>
        <translation>son en-tête désigne un identifiant</translation>
    </message>
    <message>
        <source>each row has a number of its own</source>
        <translation>chaque ligne a son propre numéro</translation>
    </message>
    <message>
        <source>it counts up from row to row</source>
        <translation>elle s&apos;incrémente de ligne en ligne</translation>
    </message>
    <message>
        <source>(no site)</source>
        <translation>(aucun site)</translation>
    </message>
    <message>
        <source>It needs classes, and regression has none.</source>
        <translation>Il faut des classes, et une régression n&apos;en a pas.</translation>
    </message>
    <message>
        <source>this LibTorch has no such form of the operation. The model can still be estimated.</source>
        <translation>ce LibTorch n&apos;a pas cette forme de l&apos;opération. Le modèle peut tout de même être estimé.</translation>
    </message>
    <message>
        <source>node %1 uses %2, which Fedprint can cost but not run</source>
        <translation>le nœud %1 utilise %2, que Fedprint sait chiffrer mais pas exécuter</translation>
    </message>
    <message>
        <source>node %1 changes one of the model&apos;s own tensors while it runs</source>
        <translation>le nœud %1 modifie l&apos;un des tenseurs du modèle pendant son exécution</translation>
    </message>
    <message>
        <source>its output for a sample has the shape %1, and training needs one score for each class</source>
        <translation>sa sortie pour un échantillon a la forme %1, alors que l&apos;entraînement exige un score par classe</translation>
    </message>
    <message>
        <source>none of its parameters has requires_grad set</source>
        <translation>aucun de ses paramètres n&apos;a requires_grad activé</translation>
    </message>
    <message>
        <source>Image classification</source>
        <translation>Classification d&apos;images</translation>
    </message>
    <message>
        <source>3D segmentation</source>
        <translation>Segmentation 3D</translation>
    </message>
    <message>
        <source>Text classification</source>
        <translation>Classification de textes</translation>
    </message>
    <message>
        <source>Text generation</source>
        <translation>Génération de texte</translation>
    </message>
    <message>
        <source>Speech recognition</source>
        <translation>Reconnaissance vocale</translation>
    </message>
    <message>
        <source>Other tasks</source>
        <translation>Autres tâches</translation>
    </message>
    <message>
        <source>money</source>
        <translation>monnaie</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in %2, which is no unit of %3. If the heading is wrong, choose the unit too.</source>
        <translation>«&#xa0;%1&#xa0;» est en %2, ce qui n&apos;est pas une unité de %3. Si l&apos;en-tête est faux, choisissez aussi l&apos;unité.</translation>
    </message>
    <message>
        <source>a market-based figure counts purchases, not the grid</source>
        <translation>une valeur fondée sur le marché compte les achats, pas le réseau électrique</translation>
    </message>
    <message>
        <source>it is not an intensity</source>
        <translation>ce n&apos;est pas une intensité</translation>
    </message>
    <message>
        <source>it is an amount, not an intensity</source>
        <translation>c&apos;est une quantité, pas une intensité</translation>
    </message>
    <message>
        <source>%1 has no column of %2. Say which it is.</source>
        <translation>%1 n&apos;a pas de colonne pour %2. Indiquez laquelle c&apos;est.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is %3 in round %4, which is no accuracy.</source>
        <translation>%1: «&#xa0;%2&#xa0;» vaut %3 au tour %4, ce qui n&apos;est pas une exactitude.</translation>
    </message>
    <message>
        <source>it has values above 1</source>
        <translation>elle a des valeurs supérieures à 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read as percentages because it is %2 in round %3, though most of its values are small. Check that round.</source>
        <translation>«&#xa0;%1&#xa0;» est lu en pourcentages car il vaut %2 au tour %3, bien que la plupart de ses valeurs soient petites. Vérifiez ce tour.</translation>
    </message>
    <message>
        <source>a path, or one of %1</source>
        <translation>un chemin, ou l&apos;une des valeurs %1</translation>
    </message>
    <message>
        <source>an imported name, or one of %1</source>
        <translation>un nom importé, ou l&apos;une des valeurs %1</translation>
    </message>
    <message>
        <source>training.model: the file &quot;%1&quot; does not exist.</source>
        <translation>training.model: le fichier «&#xa0;%1&#xa0;» n&apos;existe pas.</translation>
    </message>
    <message>
        <source>only its shape is known</source>
        <translation>seule sa structure est connue</translation>
    </message>
    <message>
        <source>This run was stored before %1 was recorded. Train it again, or set accounting.metric to one that it has: %2.</source>
        <translation>Cette exécution a été stockée avant que cette métrique (%1) ne soit enregistrée. Réentraînez-la, ou réglez accounting.metric sur l&apos;une des siennes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This run has no %1. Set accounting.metric to one that it has: %2.</source>
        <translation>Cette exécution n&apos;a pas cette métrique (%1). Réglez accounting.metric sur l&apos;une des siennes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>The given %1 FLOPs a sample contradict the chosen model: %2 needs %3.</source>
        <translation>Les %1 FLOP par échantillon indiqués contredisent le modèle choisi&#xa0;: %2 en demande %3.</translation>
    </message>
    <message>
        <source>The given %1 parameters contradict the chosen model: %2 has %3.</source>
        <translation>Les %1 paramètres indiqués contredisent le modèle choisi&#xa0;: %2 en a %3.</translation>
    </message>
    <message>
        <source>The number of layers is still that of %1.</source>
        <translation>Le nombre de couches reste celui de %1.</translation>
    </message>
    <message>
        <source>The work for a sample is a guess from that size.</source>
        <translation>Le travail par échantillon est supposé d&apos;après cette taille.</translation>
    </message>
    <message>
        <source>The work for a sample is still that of %1: choose the right model, or give its FLOPs.</source>
        <translation>Le travail par échantillon reste celui de %1&#xa0;: choisissez le bon modèle ou indiquez ses FLOP.</translation>
    </message>
    <message>
        <source>The pooled option is timed on %1 in batches of %2. Its server.hardware and scale.batch_size change that.</source>
        <translation>La durée de l&apos;option centralisée est calculée sur %1 par lots de %2. Ses réglages server.hardware et scale.batch_size changent cela.</translation>
    </message>
    <message>
        <source>The learning curves come from a small run, and are priced at the project&apos;s size.</source>
        <translation>Les courbes d&apos;apprentissage viennent d&apos;une petite exécution et sont chiffrées à la taille du projet.</translation>
    </message>
    <message>
        <source>An estimate: nothing was trained, and the extra training that federating needs is a guess.</source>
        <translation>Une estimation&#xa0;: rien n&apos;a été entraîné, et l&apos;entraînement en plus qu&apos;exige la fédération est une hypothèse.</translation>
    </message>
    <message>
        <source>Each figure&apos;s _origin column says whether it was typed in from the paper, replayed from a stored run, or computed just now.</source>
        <translation>La colonne _origin de chaque valeur indique si elle a été recopiée de l&apos;article, rejouée d&apos;une exécution enregistrée ou calculée à l&apos;instant.</translation>
    </message>
    <message>
        <source>They share no metric to be compared on.</source>
        <translation>Aucune métrique commune ne permet de les comparer.</translation>
    </message>
    <message>
        <source>%1 and %2 tie at %3 on what they share.</source>
        <translation>%1 et %2 sont à égalité à %3 sur leurs métriques communes.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3 on what they share. %4 counts most.</source>
        <translation>%1 l&apos;emporte, %2 contre %3 sur leurs métriques communes. Le pilier %4 compte le plus.</translation>
    </message>
    <message>
        <source>The option failed.</source>
        <translation>L&apos;option a échoué.</translation>
    </message>
    <message>
        <source>%1 gets no rank: it has no result yet.</source>
        <translation>%1 n&apos;a pas de rang&#xa0;: il n&apos;y a pas encore de résultat.</translation>
    </message>
    <message>
        <source>%1 gets no rank: its model is no better than guessing.</source>
        <translation>%1 n&apos;a pas de rang&#xa0;: son modèle ne fait pas mieux que le hasard.</translation>
    </message>
    <message>
        <source>%1 gets no rank: its training ends without a model.</source>
        <translation>%1 n&apos;a pas de rang&#xa0;: son entraînement n&apos;aboutit à aucun modèle.</translation>
    </message>
    <message>
        <source>No option gets a rank: their scores use different weights or bounds.</source>
        <translation>Aucune option n&apos;a de rang&#xa0;: leurs scores utilisent des bornes ou des poids différents.</translation>
    </message>
    <message>
        <source>Idle and testing</source>
        <translation>Repos et tests</translation>
    </message>
</context>
<context>
    <name>TokenStore</name>
    <message>
        <source>No keychain is available (%1).</source>
        <translation>Aucun trousseau n&apos;est disponible (%1).</translation>
    </message>
    <message>
        <source>No keychain is available (this build is without QtKeychain).</source>
        <translation>Aucun trousseau n&apos;est disponible (version compilée sans QtKeychain).</translation>
    </message>
    <message>
        <source>The keychain is locked or refused access (%1). Unlock it and try again.</source>
        <translation>Le trousseau est verrouillé ou a refusé l&apos;accès (%1). Déverrouillez-le et réessayez.</translation>
    </message>
</context>
<context>
    <name>TradeoffBuilder</name>
    <message>
        <source>%1 (diverged)</source>
        <translation>%1 (a divergé)</translation>
    </message>
    <message>
        <source>%1 (target missed)</source>
        <translation>%1 (cible manquée)</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (référence)</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (périmé)</translation>
    </message>
    <message>
        <source>From before its training settings changed</source>
        <translation>Antérieur à la modification de ses réglages d&apos;entraînement</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>Cible %1</translation>
    </message>
    <message>
        <source>The line joins the best trade-offs.</source>
        <translation>La ligne relie les meilleurs compromis.</translation>
    </message>
    <message>
        <source>Pale points are not among the best.</source>
        <translation>Les points pâles ne sont pas parmi les meilleurs.</translation>
    </message>
    <message>
        <source>Hollow: %1.</source>
        <translation>Creux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Stale until run again: %1.</source>
        <translation>Périmés jusqu&apos;à la prochaine exécution&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not run yet: %1.</source>
        <translation>Pas encore exécutés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>En échec&#xa0;: %1.</translation>
    </message>
    <message>
        <source>published data</source>
        <translation>données publiées</translation>
    </message>
    <message>
        <source>extrapolated</source>
        <translation>extrapolé</translation>
    </message>
    <message>
        <source>imported run</source>
        <translation>exécution importée</translation>
    </message>
    <message>
        <source>No %1 is known, so only cost is shown.</source>
        <translation>Aucun score (%1) n&apos;est connu&#xa0;; seul le coût est donc affiché.</translation>
    </message>
    <message>
        <source>No %1 is known, so only CO₂e is shown.</source>
        <translation>Aucun score (%1) n&apos;est connu&#xa0;; seul le CO₂e est donc affiché.</translation>
    </message>
    <message>
        <source>Cost a year</source>
        <translation>Coût par an</translation>
    </message>
    <message>
        <source>%1 against cost</source>
        <translation>%1 et coût</translation>
    </message>
    <message>
        <source>%1 (no better than guessing)</source>
        <translation>%1 (pas mieux que le hasard)</translation>
    </message>
    <message>
        <source>Not plotted, having an unknown price or another currency: %1.</source>
        <translation>Hors graphique, pour prix inconnu ou autre devise&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not plotted, having no %2: %1.</source>
        <translation>Non tracés, car sans %2&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not plotted, being judged by another metric than %2: %1.</source>
        <translation>Non tracés, car jugés sur une autre métrique que celle-ci (%2)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 typed in</source>
        <translation>valeur saisie (%1)</translation>
    </message>
    <message>
        <source>No option&apos;s cost is known in full. The cost in the Footprint view names the missing prices.</source>
        <translation>Aucune option n&apos;a de coût entièrement connu. Le coût, dans la vue Empreinte, indique les prix manquants.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Thin lines show the likely range.</source>
        <translation>Les traits fins montrent la plage probable.</translation>
    </message>
    <message>
        <source>Thin lines show the range over repeats.</source>
        <translation>Les traits fins montrent la plage sur les répétitions.</translation>
    </message>
    <message>
        <source>Options that use different data or count different things are not ranked against each other.</source>
        <translation>Les options qui n&apos;utilisent pas les mêmes données ou ne comptent pas les mêmes choses ne sont pas classées entre elles.</translation>
    </message>
    <message>
        <source>mean of %1 of %2 repeats</source>
        <translation>moyenne de %1 répétitions sur %2</translation>
    </message>
</context>
<context>
    <name>TrustCharts</name>
    <message>
        <source>%1: %2, CO₂e not known</source>
        <translation>%1&#xa0;: %2, CO₂e inconnu</translation>
    </message>
    <message>
        <source>Feature %1</source>
        <translation>Variable %1</translation>
    </message>
    <message>
        <source>Lead in the trust score</source>
        <translation>Avance en score de confiance</translation>
    </message>
    <message>
        <source>Who is ahead on each pillar, and by how much of the trust score</source>
        <translation>Qui mène sur chaque pilier, et de combien en score de confiance</translation>
    </message>
    <message>
        <source>%1 has no importance map. %2</source>
        <translation>%1 n&apos;a pas de carte d&apos;importance. %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>%1 of the inputs carry half of the importance</source>
        <translation>%1 des entrées portent la moitié de l&apos;importance</translation>
    </message>
    <message>
        <source>No input changes the prediction</source>
        <translation>Aucune entrée ne change la prédiction</translation>
    </message>
    <message>
        <source>%1: integrated gradients of the final model on test samples</source>
        <translation>%1&#xa0;: gradients intégrés du modèle final sur des échantillons de test</translation>
    </message>
    <message>
        <source>Importance, of the largest</source>
        <translation>Importance, rapportée au maximum</translation>
    </message>
    <message>
        <source>largely untested</source>
        <translation>peu testé</translation>
    </message>
    <message>
        <source>mostly declared</source>
        <translation>surtout déclaré</translation>
    </message>
    <message>
        <source>%1: %2, %3 CO₂e %4</source>
        <translation>%1&#xa0;: %2, %3 CO₂e %4</translation>
    </message>
    <message>
        <source>%1 scores %2 on trust; its weakest pillar is %3</source>
        <translation>%1 obtient %2 en confiance&#xa0;; son pilier le plus faible est %3</translation>
    </message>
    <message>
        <source>%1 and %2 are level on trust, at %3</source>
        <translation>%1 et %2 sont à égalité en confiance, à %3</translation>
    </message>
    <message>
        <source>%1 ranks first on trust: %2 against %3 for %4</source>
        <translation>%1 est en tête pour la confiance&#xa0;: %2 contre %3 pour %4</translation>
    </message>
    <message>
        <source>%1 options share first place on trust, at %2</source>
        <translation>%1 options se partagent la première place en confiance, à %2</translation>
    </message>
    <message>
        <source>%1, on the metrics that all have</source>
        <translation>%1, sur les métriques communes</translation>
    </message>
    <message>
        <source>Of %1 options compared, %2</source>
        <translation>Sur %1 options comparées, %2</translation>
    </message>
    <message>
        <source>Trust weights: %1</source>
        <translation>Poids de la confiance&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no option to score.</source>
        <translation>Aucune option à noter.</translation>
    </message>
    <message>
        <source>From 0 to 1; higher is better. Weights: %1</source>
        <translation>De 0 à 1&#xa0;; plus c&apos;est haut, mieux c&apos;est. Poids&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 (not shared)</source>
        <translation>%1 (non commun)</translation>
    </message>
    <message>
        <source>3 of the study&apos;s %1 options are drawn.</source>
        <translation>3 des %1 options de l&apos;étude sont tracées.</translation>
    </message>
    <message>
        <source>A comparison needs two options.</source>
        <translation>Une comparaison exige deux options.</translation>
    </message>
</context>
<context>
    <name>TrustSection</name>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>By design</source>
        <translation>Par conception</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Déclaré</translation>
    </message>
    <message>
        <source>Share untested</source>
        <translation>Part non testée</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Pilier</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>What it means here</source>
        <translation>Ce que cela signifie ici</translation>
    </message>
    <message>
        <source>What raises it most</source>
        <translation>Ce qui l&apos;améliore le plus</translation>
    </message>
    <message>
        <source>Each score is the sum of what was measured on a trained model, what follows from the design, and what was only declared. Weights: %1</source>
        <translation>Chaque score est la somme de ce qui a été mesuré sur un modèle entraîné, de ce qui découle de la conception et de ce qui a seulement été déclaré. Poids&#xa0;: %1</translation>
    </message>
    <message>
        <source>The pillars of %1</source>
        <translation>Les piliers de %1</translation>
    </message>
    <message>
        <source>On common metrics</source>
        <translation>Sur la part commune</translation>
    </message>
</context>
<context>
    <name>TrustTables</name>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>not filled</source>
        <translation>non renseigné</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Flips at</source>
        <translation>Bascule à</translation>
    </message>
    <message>
        <source>Trust score</source>
        <translation>Score de confiance</translation>
    </message>
    <message>
        <source>Without sustainability</source>
        <translation>Sans la durabilité</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>only a placeholder</source>
        <translation>simple remplissage</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>non mesuré</translation>
    </message>
    <message>
        <source>Trust, on what they share</source>
        <translation>Confiance, part commune</translation>
    </message>
    <message>
        <source>Trust, each on its own</source>
        <translation>Confiance, chacune à part</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>not in common</source>
        <translation>non commun</translation>
    </message>
</context>
<context>
    <name>TrustText</name>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>no</source>
        <translation>non</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Déclaré</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modélisé</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>sans score</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>non testé</translation>
    </message>
    <message>
        <source>no sites</source>
        <translation>sans sites</translation>
    </message>
    <message>
        <source>no server</source>
        <translation>sans serveur</translation>
    </message>
    <message>
        <source>no classes</source>
        <translation>sans classes</translation>
    </message>
    <message>
        <source>no weight</source>
        <translation>sans poids</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>mesuré</translation>
    </message>
    <message>
        <source>by design</source>
        <translation>par conception</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>déclaré</translation>
    </message>
    <message>
        <source>%1 measured + %2 by design + %3 declared</source>
        <translation>%1 mesuré + %2 par conception + %3 déclaré</translation>
    </message>
    <message>
        <source>%1; %2 is untested</source>
        <translation>%1&#xa0;; %2 non testé</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>no rank</source>
        <translation>sans rang</translation>
    </message>
    <message>
        <source>CO₂e %1</source>
        <translation>CO₂e %1</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>non exécuté</translation>
    </message>
    <message>
        <source>By design</source>
        <translation>Par conception</translation>
    </message>
</context>
<context>
    <name>TrustTradeOffs</name>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Hardly moving: %1.</source>
        <translation>Quasi constants&#xa0;: %1.</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Trust score</source>
        <translation>Score de confiance</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Target not reached: %1.</source>
        <translation>Cible non atteinte&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Diverged: %1.</source>
        <translation>Divergence&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Pillars measure the final model, even where an earlier round is read.</source>
        <translation>Les piliers mesurent le modèle final, même si un tour antérieur est lu.</translation>
    </message>
    <message>
        <source>%1 (1 = %2)</source>
        <translation>%1 (1 = %2)</translation>
    </message>
    <message>
        <source>Model quality</source>
        <translation>Qualité du modèle</translation>
    </message>
    <message>
        <source>Trust: %1. %2: %3</source>
        <translation>Confiance&#xa0;: %1. %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Left out for want of a value: %1 of %2 options.</source>
        <translation>Options omises faute de valeur&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>A trade-off needs two options with a value for %1. Add an option, or sweep a setting such as the privacy budget.</source>
        <translation>Un compromis exige deux options ayant une valeur pour %1. Ajoutez une option ou balayez un réglage comme le budget de confidentialité.</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>%1 trillion parameters</source>
        <translation>%1 billions de paramètres</translation>
    </message>
    <message>
        <source>%1 billion parameters</source>
        <translation>%1 milliards de paramètres</translation>
    </message>
    <message>
        <source>%1 million parameters</source>
        <translation>%1 millions de paramètres</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 paramètres</translation>
    </message>
    <message>
        <source>The cost of %1 is unknown, as a price is missing.</source>
        <translation>Le coût de %1 est inconnu, car un prix manque.</translation>
    </message>
    <message>
        <source>%1 costs %2 %3.</source>
        <translation>%1 coûte %2 %3.</translation>
    </message>
    <message>
        <source>%1 costs at least %2 %3; some prices are unknown.</source>
        <translation>%1 coûte au moins %2 %3&#xa0;; certains prix sont inconnus.</translation>
    </message>
    <message>
        <source>The model is the same.</source>
        <translation>Le modèle est le même.</translation>
    </message>
    <message>
        <source>Its effect on %1 is unknown.</source>
        <translation>Son effet sur le score (%1) est inconnu.</translation>
    </message>
    <message>
        <source>in a small trial</source>
        <translation>dans un petit essai</translation>
    </message>
    <message>
        <source>measured on one run</source>
        <translation>mesuré sur une exécution</translation>
    </message>
    <message>
        <source>%1 stays the same (%2).</source>
        <translation>%1&#xa0;: sans changement (%2).</translation>
    </message>
    <message>
        <source>%1 falls by %2 (%3).</source>
        <translation>%1&#xa0;: baisse de %2 (%3).</translation>
    </message>
    <message>
        <source>%1 rises by %2 (%3).</source>
        <translation>%1&#xa0;: hausse de %2 (%3).</translation>
    </message>
    <message>
        <source>%1. No input has a range, so neither has the total.</source>
        <translation>%1. Aucune entrée n&apos;a de plage, donc le total non plus.</translation>
    </message>
    <message>
        <source>%1, with a 90% range of %2.</source>
        <translation>%1, avec une plage à 90&#xa0;% de %2.</translation>
    </message>
    <message>
        <source>That is from %1 below the baseline to %2 above.</source>
        <translation>Cela va de %1 sous la référence à %2 au-dessus.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>It hinges most on federation&apos;s extra passes (%1), which a simulation measures.</source>
        <translation>Cela dépend surtout des passes en plus de la fédération (%1), qu&apos;une simulation mesure.</translation>
    </message>
    <message>
        <source>It hinges on “%1” (%2), the one thing worth measuring.</source>
        <translation>Cela dépend de «&#xa0;%1&#xa0;» (%2), la seule chose qui vaille d&apos;être mesurée.</translation>
    </message>
    <message>
        <source>The margin depends most on “%1” (%2), the first thing to measure.</source>
        <translation>L&apos;écart dépend surtout de «&#xa0;%1&#xa0;» (%2), à mesurer en premier.</translation>
    </message>
    <message>
        <source>The gap is %1, about %2 %3.</source>
        <translation>L&apos;écart est de %1, soit environ %2 %3.</translation>
    </message>
    <message>
        <source>%1 costs %2 %3, and %4 %5.</source>
        <translation>%1 coûte %2 %3, et %4 %5.</translation>
    </message>
    <message>
        <source>Little carbon is at stake, so decide on cost, privacy and time.</source>
        <translation>Peu de carbone est en jeu&#xa0;; décidez donc selon le coût, la confidentialité et la durée.</translation>
    </message>
    <message>
        <source>Little is at stake, so decide on privacy and time.</source>
        <translation>L&apos;enjeu est faible&#xa0;; décidez donc selon la confidentialité et la durée.</translation>
    </message>
    <message>
        <source>Unless you retrain often, decide on privacy and time.</source>
        <translation>À moins de réentraîner souvent, décidez selon la confidentialité et la durée.</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 dans «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1: no value from %2 to %3 flips it.</source>
        <translation>%1&#xa0;: aucune valeur de %2 à %3 n&apos;inverse le résultat.</translation>
    </message>
    <message>
        <source>%1 changed to %2: %3 emits less.</source>
        <translation>%1, en passant à %2&#xa0;: %3 émet moins.</translation>
    </message>
    <message>
        <source>%1 in both</source>
        <translation>%1 dans les deux</translation>
    </message>
    <message>
        <source>%1 at %2 or above (now %3): %4 emits less.</source>
        <translation>%1 à %2 ou plus (actuellement %3)&#xa0;: %4 émet moins.</translation>
    </message>
    <message>
        <source>%1 at %2 or below (now %3): %4 emits less.</source>
        <translation>%1 à %2 ou moins (actuellement %3)&#xa0;: %4 émet moins.</translation>
    </message>
    <message>
        <source>That assumes the same number of rounds.</source>
        <translation>Cela suppose le même nombre de tours.</translation>
    </message>
    <message>
        <source>quality unknown</source>
        <translation>qualité inconnue</translation>
    </message>
    <message>
        <source>%1: saves %2 %3 (%4)</source>
        <translation>%1&#xa0;: économise %2 %3 (%4)</translation>
    </message>
    <message>
        <source>%1; cost unknown.</source>
        <translation>%1&#xa0;; coût inconnu.</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 et %2.</translation>
    </message>
    <message>
        <source>%1, but costs %2 more.</source>
        <translation>%1, mais coûte %2 de plus.</translation>
    </message>
    <message>
        <source>%1, at the same cost.</source>
        <translation>%1, au même coût.</translation>
    </message>
    <message>
        <source>Making the new machines emits %1, which is paid back in %2 years. Their price is not counted.</source>
        <translation>Fabriquer les nouvelles machines émet %1, ce qui est amorti en %2 ans. Leur prix n&apos;est pas compté.</translation>
    </message>
    <message>
        <source>As much as %1% of a smartphone charge (US EPA, %2).</source>
        <translation>Autant que %1&#xa0;% d&apos;une recharge de smartphone (US EPA, %2).</translation>
    </message>
    <message>
        <source>As much as %1 %2 (US EPA, %3).</source>
        <translation>Autant que %1 %2 (US EPA, %3).</translation>
    </message>
    <message>
        <source>measured over %1 repeats</source>
        <translation>mesuré sur %1 répétitions</translation>
    </message>
    <message>
        <source>%1: %2 CO₂e %3</source>
        <translation>%1&#xa0;: %2 CO₂e %3</translation>
    </message>
    <message>
        <source>It hinges most on chance in training, so repeat the training more often.</source>
        <translation>Cela dépend surtout du hasard de l&apos;entraînement&#xa0;; répétez-le donc davantage.</translation>
    </message>
</context>
<context>
    <name>WorkingText</name>
    <message>
        <source>%1 runs</source>
        <translation>%1 exécutions</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>%1 of energy</source>
        <translation>%1 d&apos;énergie</translation>
    </message>
    <message>
        <source>%1 of the total</source>
        <translation>%1 du total</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>%1 uploads</source>
        <translation>envois&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 of energy with the buildings&apos; overhead, %2 without</source>
        <translation>%1 d&apos;énergie avec le surcoût des bâtiments, %2 sans</translation>
    </message>
    <message>
        <source>The mean of its repeats, which differ by chance in training</source>
        <translation>La moyenne de ses répétitions, qui diffèrent par le hasard de l&apos;entraînement</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>Répétition %1</translation>
    </message>
    <message>
        <source>%1 PUE</source>
        <translation>%1 PUE</translation>
    </message>
</context>
<context>
    <name>WorkloadText</name>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (par défaut)</translation>
    </message>
    <message>
        <source>%1 billion parameters</source>
        <translation>%1 milliards de paramètres</translation>
    </message>
    <message>
        <source>%1 million parameters</source>
        <translation>%1 millions de paramètres</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 paramètres</translation>
    </message>
    <message>
        <source>A model given by its figures</source>
        <translation>Un modèle décrit par ses chiffres</translation>
    </message>
    <message>
        <source>%1 of them trained</source>
        <translation>dont %1 entraînés</translation>
    </message>
    <message>
        <source>priced as if it had %1</source>
        <translation>chiffré comme s&apos;il avait %1</translation>
    </message>
    <message>
        <source>%1 samples of %2 tokens</source>
        <translation>%1 échantillons de %2 jetons</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 échantillons</translation>
    </message>
    <message>
        <source>%1, priced for %2 a client</source>
        <translation>%1, chiffré pour %2 par client</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1, %2 clients</source>
        <translation>%1, %2 clients</translation>
    </message>
    <message>
        <source>%1, and %2 for tuning</source>
        <translation>%1, plus %2 de mise au point</translation>
    </message>
    <message>
        <source>%1 %2 (usually %3)</source>
        <translation>%1 %2 (d&apos;ordinaire %3)</translation>
    </message>
    <message>
        <source>%1 scored from %2 to %3</source>
        <translation>%1, barème de %2 à %3</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Entraîné sur</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Exécutions par an</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Ce qui est compté</translation>
    </message>
    <message>
        <source>Trust weights</source>
        <translation>Poids de la confiance</translation>
    </message>
    <message>
        <source>Until the target is reached, at most %1</source>
        <translation>Jusqu&apos;à atteindre la cible, %1 au plus</translation>
    </message>
    <message>
        <source>Electricity, but not for waiting or the coordinating server</source>
        <translation>L&apos;électricité, hors attente et serveur de coordination</translation>
    </message>
    <message>
        <source>Electricity in use, with waiting and the server</source>
        <translation>L&apos;électricité à l&apos;usage, attente et serveur compris</translation>
    </message>
    <message>
        <source>Electricity in use, and making the hardware</source>
        <translation>L&apos;électricité à l&apos;usage et la fabrication du matériel</translation>
    </message>
    <message>
        <source>Custom, from %1: %2</source>
        <translation>Personnalisé, à partir de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rounds a run</source>
        <translation>Tours par exécution</translation>
    </message>
    <message>
        <source>New data each run</source>
        <translation>Nouvelles données par exécution</translation>
    </message>
    <message>
        <source>%1 with LoRA</source>
        <translation>%1 avec LoRA</translation>
    </message>
    <message>
        <source>%1 × %2 samples in %3</source>
        <translation>%1 × %2 échantillons (%3)</translation>
    </message>
    <message>
        <source>%1, with %2 clients in each</source>
        <translation>%1, avec %2 clients chacun</translation>
    </message>
    <message>
        <source>%1 passes over the data</source>
        <translation>%1 passes sur les données</translation>
    </message>
    <message>
        <source>%1 passes over the data: %2, divided by a guess of %3</source>
        <translation>%1 passes sur les données&#xa0;: %2, divisé par %3, qui est une hypothèse</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>%1 of raw data</source>
        <translation>%1 de données brutes</translation>
    </message>
    <message>
        <source>Updates of %1</source>
        <translation>Mises à jour de %1</translation>
    </message>
    <message>
        <source>%1, and %2 of frozen weights to each client once a year</source>
        <translation>%1, et %2 de poids gelés à chaque client une fois par an</translation>
    </message>
    <message>
        <source>%1, and %2 of frozen weights to each client for every run</source>
        <translation>%1, et %2 de poids gelés à chaque client pour chaque exécution</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>What is sent</source>
        <translation>Ce qui est envoyé</translation>
    </message>
</context>
<context>
    <name>fedprint::AnswerField</name>
    <message>
        <source>Enter a whole number of 1 or more.</source>
        <translation>Saisissez un entier supérieur ou égal à 1.</translation>
    </message>
    <message>
        <source>Differs by site</source>
        <translation>Selon le site</translation>
    </message>
</context>
<context>
    <name>fedprint::AxisRow</name>
    <message>
        <source>Setting</source>
        <translation>Réglage</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Search for one to add</source>
        <translation>Rechercher pour ajouter</translation>
    </message>
</context>
<context>
    <name>fedprint::CacheDialog</name>
    <message>
        <source>An unfinished entry</source>
        <translation>Une entrée inachevée</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Point de reprise</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Dernier usage</translation>
    </message>
    <message>
        <source>C&amp;lear Cache</source>
        <translation>&amp;Vider le cache</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> Go</translation>
    </message>
    <message>
        <source>Size li&amp;mit</source>
        <translation>Taille li&amp;mite</translation>
    </message>
    <message>
        <source>&amp;Set Limit</source>
        <translation>&amp;Fixer la limite</translation>
    </message>
    <message>
        <source>The limit was not stored.</source>
        <translation>La limite n&apos;a pas été enregistrée.</translation>
    </message>
    <message>
        <source>Clear the cache?</source>
        <translation>Vider le cache&#xa0;?</translation>
    </message>
    <message>
        <source>Saved studies keep their results. Other runs would be trained again from the start.</source>
        <translation>Les études enregistrées gardent leurs résultats. Les autres exécutions seraient réentraînées depuis le début.</translation>
    </message>
    <message>
        <source>The cache spares training a run twice, and lets a stopped one go on. Above the limit, the checkpoints used longest ago are removed first.</source>
        <translation>Le cache évite d&apos;entraîner deux fois une exécution et permet de reprendre celle qui a été arrêtée. Au-delà de la limite, les points de reprise inutilisés depuis le plus longtemps sont supprimés en premier.</translation>
    </message>
    <message>
        <source>Reading the cache…</source>
        <translation>Lecture du cache…</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1 contient %2.</translation>
    </message>
    <message>
        <source>Some of its files cannot be removed.</source>
        <translation>Certains de ses fichiers ne peuvent pas être supprimés.</translation>
    </message>
    <message>
        <source>Features from a frozen model</source>
        <translation>Caractéristiques issues d&apos;un modèle gelé</translation>
    </message>
</context>
<context>
    <name>fedprint::CatalogueDialog</name>
    <message>
        <source>Catalogues</source>
        <translation>Catalogues</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Lieux</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Valeurs</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grandeur</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Your catalogue was not changed.</source>
        <translation>Votre catalogue n&apos;a pas été modifié.</translation>
    </message>
    <message>
        <source>&amp;Add Your Own…</source>
        <translation>&amp;Ajouter le vôtre…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Load &amp;PassMark Table…</source>
        <translation>Charger une table &amp;PassMark…</translation>
    </message>
    <message>
        <source>&amp;Forget PassMark Table</source>
        <translation>&amp;Oublier la table PassMark</translation>
    </message>
    <message>
        <source>Entries: %1.</source>
        <translation>Entrées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Chips in your PassMark tables: %1.</source>
        <translation>Puces dans vos tables PassMark&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A study keeps the figures that it has looked up until you update them.</source>
        <translation>Une étude garde les valeurs qu&apos;elle a consultées jusqu&apos;à ce que vous les actualisiez.</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Modifier…</translation>
    </message>
    <message>
        <source>Cop&amp;y and Edit…</source>
        <translation>&amp;Copier et modifier…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>Load PassMark Table</source>
        <translation>Charger une table PassMark</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>fedprint::ChartPanel</name>
    <message>
        <source>Training… The chart appears with the first result.</source>
        <translation>Entraînement… Le graphique apparaîtra au premier résultat.</translation>
    </message>
</context>
<context>
    <name>fedprint::ChartView</name>
    <message>
        <source>Export Chart…</source>
        <translation>Exporter le graphique…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>Copier le graphique</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>Zoom initial</translation>
    </message>
</context>
<context>
    <name>fedprint::ClusterMonitor</name>
    <message>
        <source>Add runs from the cluster</source>
        <translation>Ajouter les exécutions du cluster</translation>
    </message>
</context>
<context>
    <name>fedprint::ComparisonPage</name>
    <message>
        <source>Flips at: the pillar&apos;s weight at which the winner changes, with the others kept in proportion.</source>
        <translation>Bascule à&#xa0;: le poids du pilier auquel le gagnant change, les autres gardant leurs proportions.</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contre</translation>
    </message>
    <message>
        <source>Duplicate This One</source>
        <translation>Dupliquer celui-ci</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>L&apos;option sélectionnée</translation>
    </message>
    <message>
        <source>The option to compare it with</source>
        <translation>L&apos;option à laquelle la comparer</translation>
    </message>
    <message>
        <source>The two options&apos; scores</source>
        <translation>Les scores des deux options</translation>
    </message>
    <message>
        <source>A comparison needs two options.</source>
        <translation>Une comparaison exige deux options.</translation>
    </message>
</context>
<context>
    <name>fedprint::DataView</name>
    <message>
        <source>Reading the dataset&apos;s labels…</source>
        <translation>Lecture des étiquettes du jeu de données…</translation>
    </message>
</context>
<context>
    <name>fedprint::DatasetsDialog</name>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Télécharger</translation>
    </message>
    <message>
        <source>Take a &amp;Local Copy</source>
        <translation>Copie &amp;locale</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Datasets and Weights</source>
        <translation>Jeux de données et poids</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Téléchargement</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>From a File or Archive…</source>
        <translation>D&apos;un fichier ou d&apos;une archive…</translation>
    </message>
    <message>
        <source>From a Folder…</source>
        <translation>D&apos;un dossier…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Prêt</translation>
    </message>
    <message>
        <source>Ready (system package)</source>
        <translation>Prêt (paquet système)</translation>
    </message>
    <message>
        <source>%1 downloaded</source>
        <translation>%1 téléchargés</translation>
    </message>
    <message>
        <source>Needs a local copy</source>
        <translation>Copie locale requise</translation>
    </message>
    <message>
        <source>Not on this computer</source>
        <translation>Absent de cet ordinateur</translation>
    </message>
    <message>
        <source>Kept in %1</source>
        <translation>Conservé dans %1</translation>
    </message>
    <message>
        <source>Prepare it with its authors&apos; scripts, then take a local copy.</source>
        <translation>Préparez-le avec les scripts de ses auteurs, puis faites une copie locale.</translation>
    </message>
    <message>
        <source>Downloads from %1</source>
        <translation>Se télécharge depuis %1</translation>
    </message>
    <message>
        <source>Resume &amp;Download</source>
        <translation>&amp;Reprendre</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>Téléchargement de %1…</translation>
    </message>
    <message>
        <source>%1: downloaded and verified.</source>
        <translation>%1&#xa0;: téléchargé et vérifié.</translation>
    </message>
    <message>
        <source>Checking and copying %1…</source>
        <translation>Vérification et copie de %1…</translation>
    </message>
    <message>
        <source>%1: copied.</source>
        <translation>%1&#xa0;: copié.</translation>
    </message>
    <message>
        <source>Remove Fedprint&apos;s copy of %1?</source>
        <translation>Supprimer la copie de %1 conservée par Fedprint&#xa0;?</translation>
    </message>
    <message>
        <source>Saved studies keep their results, but cannot train again without it.</source>
        <translation>Les études enregistrées gardent leurs résultats, mais ne pourront plus être réentraînées sans elle.</translation>
    </message>
    <message>
        <source>Removing %1…</source>
        <translation>Suppression de %1…</translation>
    </message>
    <message>
        <source>%1: removed.</source>
        <translation>%1&#xa0;: supprimé.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>&amp;Datasets and Weights…</source>
        <translation>Jeux de &amp;données et poids…</translation>
    </message>
    <message>
        <source>Use Your &amp;Own Data…</source>
        <translation>Utiliser &amp;vos données…</translation>
    </message>
    <message>
        <source>Nothing is downloaded until you ask.</source>
        <translation>Rien n&apos;est téléchargé sans votre demande.</translation>
    </message>
    <message>
        <source>Use Your Own &amp;Data…</source>
        <translation>Utiliser vos &amp;données…</translation>
    </message>
    <message>
        <source>&amp;Use in Option</source>
        <translation>&amp;Utiliser dans l&apos;option</translation>
    </message>
</context>
<context>
    <name>fedprint::DecideView</name>
    <message>
        <source>What would flip it</source>
        <translation>Ce qui inverserait le résultat</translation>
    </message>
    <message>
        <source>Try This Change</source>
        <translation>Essayer ce changement</translation>
    </message>
    <message>
        <source>Compare Modes</source>
        <translation>Comparer les modes</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>What saves most?</source>
        <translation>Où économiser le plus&#xa0;?</translation>
    </message>
    <message>
        <source>Which inputs matter?</source>
        <translation>Quelles entrées comptent&#xa0;?</translation>
    </message>
    <message>
        <source>When to start?</source>
        <translation>Quand démarrer&#xa0;?</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>No plausible value of these flips it alone: %1.</source>
        <translation>Aucune valeur plausible de ces entrées n&apos;inverse à elle seule le résultat&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No single input flips it.</source>
        <translation>Aucune entrée n&apos;inverse seule le résultat.</translation>
    </message>
    <message>
        <source>The change cannot be made.</source>
        <translation>Le changement est impossible.</translation>
    </message>
    <message>
        <source>Simulate It</source>
        <translation>Simuler</translation>
    </message>
    <message>
        <source>Federated against centralised against each site alone, at equal quality</source>
        <translation>Fédéré, centralisé et chaque site seul, à qualité égale</translation>
    </message>
    <message>
        <source>Trains the marked change to measure its effect on quality. For an estimate, it trains a small trial with and without the change.</source>
        <translation>Entraîne le changement marqué pour mesurer son effet sur la qualité. Pour une estimation, un petit essai est entraîné avec et sans le changement.</translation>
    </message>
    <message>
        <source>There is no winner to flip.</source>
        <translation>Il n&apos;y a pas de gagnant à inverser.</translation>
    </message>
    <message>
        <source>The change cannot be simulated.</source>
        <translation>Impossible de simuler le changement.</translation>
    </message>
    <message>
        <source>Simulate a change</source>
        <translation>Simuler un changement</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>How sure it is</source>
        <translation>Degré de certitude</translation>
    </message>
    <message>
        <source>Adds a copy of the option with the marked change</source>
        <translation>Ajoute une copie de l&apos;option avec le changement marqué</translation>
    </message>
    <message>
        <source>Trying changes…</source>
        <translation>Essai des changements…</translation>
    </message>
    <message>
        <source>Select an option that has the baseline&apos;s data and counts the same things, or use Compare Modes.</source>
        <translation>Sélectionnez une option qui a les données de la référence et compte les mêmes choses, ou utilisez «&#xa0;Comparer les modes&#xa0;».</translation>
    </message>
</context>
<context>
    <name>fedprint::DifferencesPage</name>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Apply to All</source>
        <translation>Appliquer à toutes</translation>
    </message>
    <message>
        <source>This option is the project as it stands. To make it differ, choose a section above or find a setting.</source>
        <translation>Cette option est le projet tel quel. Pour l&apos;en distinguer, choisissez une section ci-dessus ou cherchez un réglage.</translation>
    </message>
    <message>
        <source>Everything else follows the project. To change more for this option alone, choose a section above.</source>
        <translation>Tout le reste suit le projet. Pour d&apos;autres changements propres à cette option, choisissez une section ci-dessus.</translation>
    </message>
</context>
<context>
    <name>fedprint::EstimateCard</name>
    <message>
        <source>Your estimate so far</source>
        <translation>Votre estimation à ce stade</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 CO₂e</source>
        <translation>%1 CO₂e</translation>
    </message>
    <message>
        <source>%1 · %2 · a run takes %3</source>
        <translation>%1 · %2 · une exécution dure %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>fedprint::ExportDialog</name>
    <message>
        <source>Export Chart</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Slide (16:9)</source>
        <translation>Diapositive (16:9)</translation>
    </message>
    <message>
        <source>Paper, one column</source>
        <translation>Article, une colonne</translation>
    </message>
    <message>
        <source>Paper, full width</source>
        <translation>Article, pleine largeur</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dessin SVG</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Document PDF</translation>
    </message>
    <message>
        <source>CSV table of its data</source>
        <translation>Tableau CSV des données</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> pixels</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Enregistrer…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Taille</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
</context>
<context>
    <name>fedprint::FactSheetPage</name>
    <message>
        <source>Fact sheet</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation>Exporter en JSON…</translation>
    </message>
    <message>
        <source>Export Fact Sheet</source>
        <translation>Exporter la fiche</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>The fact sheet could not be exported.</source>
        <translation>La fiche n&apos;a pas pu être exportée.</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>L&apos;option sélectionnée</translation>
    </message>
    <message>
        <source>What you declare holds for every option.</source>
        <translation>Vos déclarations valent pour toutes les options.</translation>
    </message>
    <message>
        <source>Edit the fact sheet</source>
        <translation>Modifier la fiche</translation>
    </message>
</context>
<context>
    <name>fedprint::FiguresDialog</name>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>range</source>
        <translation>plage</translation>
    </message>
    <message>
        <source>needs training again</source>
        <translation>à réentraîner</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>aucun résultat</translation>
    </message>
    <message>
        <source>Changed Catalogue Figures</source>
        <translation>Valeurs modifiées du catalogue</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Grandeur</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>Dans l&apos;étude</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd&apos;hui</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>CO₂e in the study</source>
        <translation>CO₂e dans l&apos;étude</translation>
    </message>
    <message>
        <source>CO₂e if updated</source>
        <translation>CO₂e actualisé</translation>
    </message>
    <message>
        <source>&amp;Update the Study</source>
        <translation>&amp;Actualiser l&apos;étude</translation>
    </message>
    <message>
        <source>&amp;Keep Its Figures</source>
        <translation>&amp;Garder ses valeurs</translation>
    </message>
    <message>
        <source>Update catalogue figures</source>
        <translation>Actualiser les valeurs du catalogue</translation>
    </message>
    <message>
        <source>A study keeps the figures that it was made with, so its numbers never change unasked. Updating leaves your own overrides alone, and can be undone.</source>
        <translation>Une étude garde les valeurs avec lesquelles elle a été créée&#xa0;: ses chiffres ne changent jamais à votre insu. L&apos;actualisation préserve vos propres valeurs et peut être annulée.</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
</context>
<context>
    <name>fedprint::FileActions</name>
    <message>
        <source>Fedprint studies (*.fedprint)</source>
        <translation>Études Fedprint (*.fedprint)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open Study</source>
        <translation>Ouvrir une étude</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Études &amp;récentes</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Ouvrir un exe&amp;mple</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>The study cannot be opened.</source>
        <translation>Impossible d&apos;ouvrir l&apos;étude.</translation>
    </message>
    <message>
        <source>%1 has been changed by someone else since you opened it.</source>
        <translation>%1 a été modifié par quelqu&apos;un d&apos;autre depuis que vous l&apos;avez ouvert.</translation>
    </message>
    <message>
        <source>Save Mine &amp;As…</source>
        <translation>Enregistrer ma version &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Overwrite Theirs</source>
        <translation>É&amp;craser la leur</translation>
    </message>
    <message>
        <source>study</source>
        <translation>étude</translation>
    </message>
    <message>
        <source>Save Study</source>
        <translation>Enregistrer l&apos;étude</translation>
    </message>
    <message>
        <source>The study was not saved. Your work is still open.</source>
        <translation>L&apos;étude n&apos;a pas été enregistrée. Votre travail reste ouvert.</translation>
    </message>
    <message>
        <source>Save the changes to this study?</source>
        <translation>Enregistrer les modifications de cette étude&#xa0;?</translation>
    </message>
    <message>
        <source>No recent studies</source>
        <translation>Aucune étude récente</translation>
    </message>
</context>
<context>
    <name>fedprint::FindingBar</name>
    <message>
        <source>All notes (%1)</source>
        <translation>Toutes les notes (%1)</translation>
    </message>
    <message>
        <source>Fold notes</source>
        <translation>Replier</translation>
    </message>
</context>
<context>
    <name>fedprint::FindingSlide</name>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>What would flip it: %1</source>
        <translation>Ce qui inverserait le résultat&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>fedprint::FleetDialog</name>
    <message>
        <source>&amp;Remove Group</source>
        <translation>&amp;Supprimer le groupe</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Parc</translation>
    </message>
    <message>
        <source>&amp;Add Group</source>
        <translation>&amp;Ajouter un groupe</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Give each group a number of clients or a share. Figures in italics are looked up: type over one to use your own, and empty it to go back.</source>
        <translation>Donnez à chaque groupe un nombre de clients ou une part. Les valeurs en italique viennent du catalogue&#xa0;: saisissez la vôtre par-dessus, ou effacez-la pour y revenir.</translation>
    </message>
    <message>
        <source>Fleet of %1</source>
        <translation>Parc de %1</translation>
    </message>
    <message>
        <source>Fleet of %1 and the options that share it</source>
        <translation>Parc de %1 et des options qui le partagent</translation>
    </message>
    <message>
        <source>Clients: %1. Total: %2 CO₂e %3.</source>
        <translation>Clients&#xa0;: %1. Total&#xa0;: %2 CO₂e %3.</translation>
    </message>
    <message>
        <source>Clients: %1. Run the option to see its bills.</source>
        <translation>Clients&#xa0;: %1. Lancez l&apos;option pour voir ses bilans.</translation>
    </message>
</context>
<context>
    <name>fedprint::FleetModel</name>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>requis</translation>
    </message>
    <message>
        <source>Change a group&apos;s clients</source>
        <translation>Modifier les clients d&apos;un groupe</translation>
    </message>
    <message>
        <source>Change a group&apos;s share</source>
        <translation>Modifier la part d&apos;un groupe</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>Ajouter un groupe</translation>
    </message>
    <message>
        <source>Remove a group</source>
        <translation>Supprimer un groupe</translation>
    </message>
    <message>
        <source>The mean over the group&apos;s clients, as the data is shared out.</source>
        <translation>La moyenne des clients du groupe, selon la répartition des données.</translation>
    </message>
    <message>
        <source>This hardware changes the assumed link speed from %1 to %2 Mbit/s.</source>
        <translation>Ce matériel fait passer le débit supposé de %1 à %2 Mbit/s.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>%1, %2: %3 The results still use: %4.</source>
        <translation>%1, %2&#xa0;: %3 Les résultats utilisent encore&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Share
(%)</source>
        <translation>Part
(%)</translation>
    </message>
    <message>
        <source>Samples
each</source>
        <translation>Échant.
par client</translation>
    </message>
    <message>
        <source>Building
overhead</source>
        <translation>Surcoût
bâtiment</translation>
    </message>
    <message>
        <source>Kind of link</source>
        <translation>Type de liaison</translation>
    </message>
    <message>
        <source>Link
(Mbit/s)</source>
        <translation>Débit
(Mbit/s)</translation>
    </message>
    <message>
        <source>Power
(W)</source>
        <translation>Puiss.
(W)</translation>
    </message>
    <message>
        <source>Grid
(g/kWh)</source>
        <translation>Intensité
(g/kWh)</translation>
    </message>
    <message>
        <source>CO₂e
%1</source>
        <translation>CO₂e
%1</translation>
    </message>
    <message>
        <source>PUE: all of a building&apos;s electricity divided by that of its computers.</source>
        <translation>PUE&#xa0;: toute l&apos;électricité d&apos;un bâtiment divisée par celle de ses ordinateurs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un entier.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a percentage from 0 to 100.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un pourcentage de 0 à 100.</translation>
    </message>
    <message>
        <source>The only group has all the clients. Add another group first.</source>
        <translation>L&apos;unique groupe a tous les clients. Ajoutez d&apos;abord un autre groupe.</translation>
    </message>
</context>
<context>
    <name>fedprint::FootprintView</name>
    <message>
        <source>The rest are in the exported ledger.</source>
        <translation>Le reste figure dans le registre exporté.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Répartition</translation>
    </message>
    <message>
        <source>By site</source>
        <translation>Par site</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Sum or source</source>
        <translation>Calcul ou source</translation>
    </message>
    <message>
        <source>%1 (CSV)…</source>
        <translation>%1 (CSV)…</translation>
    </message>
    <message>
        <source>Copy Hugging Face Block</source>
        <translation>Copier le bloc Hugging Face</translation>
    </message>
    <message>
        <source>Save Hugging Face Block…</source>
        <translation>Enregistrer le bloc Hugging Face…</translation>
    </message>
    <message>
        <source>Save Hugging Face Block</source>
        <translation>Enregistrer le bloc Hugging Face</translation>
    </message>
    <message>
        <source>YAML (*.yaml)</source>
        <translation>YAML (*.yaml)</translation>
    </message>
    <message>
        <source>The block was not saved.</source>
        <translation>Le bloc n&apos;a pas été enregistré.</translation>
    </message>
    <message>
        <source>%1 has not been run yet.</source>
        <translation>%1 n&apos;a pas encore été exécuté.</translation>
    </message>
    <message>
        <source>A run takes %1.</source>
        <translation>Une exécution prend %1.</translation>
    </message>
    <message>
        <source>%1 is wasted work.</source>
        <translation>Travail perdu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>By option</source>
        <translation>Par option</translation>
    </message>
    <message>
        <source>%1 CO₂e %2. %3</source>
        <translation>%1 CO₂e %2. %3</translation>
    </message>
    <message>
        <source>Cost %1: %2.</source>
        <translation>Coût %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Working, %1</source>
        <comment>a period such as &apos;a year&apos;</comment>
        <translation>Calcul, %1</translation>
    </message>
</context>
<context>
    <name>fedprint::GuidedSetup</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>Guided Set-up</source>
        <translation>Configuration guidée</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Suivant</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Every field starts with a typical value. Replace those that you know.</source>
        <translation>Chaque champ part d&apos;une valeur typique. Remplacez celles que vous connaissez.</translation>
    </message>
    <message>
        <source>&amp;Show the Answer</source>
        <translation>&amp;Afficher la réponse</translation>
    </message>
    <message>
        <source>Kind of project</source>
        <translation>Type de projet</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>What do you train?</source>
        <translation>Qu&apos;entraînez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Choose the nearest kind of project, then its model.</source>
        <translation>Choisissez le type de projet le plus proche, puis son modèle.</translation>
    </message>
    <message>
        <source>What is trained</source>
        <translation>Partie entraînée</translation>
    </message>
    <message>
        <source>Only this part travels in each round.</source>
        <translation>Seule cette partie est transmise à chaque tour.</translation>
    </message>
    <message>
        <source>Size of one sample (kB)</source>
        <translation>Taille d&apos;un échantillon (ko)</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Taille de lot</translation>
    </message>
    <message>
        <source>Samples that a site trains on at once.</source>
        <translation>Échantillons qu&apos;un site traite à la fois.</translation>
    </message>
    <message>
        <source>Image side (pixels)</source>
        <translation>Côté de l&apos;image (pixels)</translation>
    </message>
    <message>
        <source>As the model sees it.</source>
        <translation>Telle que le modèle la voit.</translation>
    </message>
    <message>
        <source>Tokens in a sample</source>
        <translation>Jetons par échantillon</translation>
    </message>
    <message>
        <source>A token is about four letters.</source>
        <translation>Un jeton fait environ quatre lettres.</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Sites</translation>
    </message>
    <message>
        <source>Who holds the data?</source>
        <translation>Qui détient les données&#xa0;?</translation>
    </message>
    <message>
        <source>A row is one site, or many like devices. A spreadsheet&apos;s cells can be pasted with their headings.</source>
        <translation>Une ligne est un site, ou de nombreux appareils semblables. Vous pouvez coller les cellules d&apos;un tableur avec leurs en-têtes.</translation>
    </message>
    <message>
        <source>How many train in a round</source>
        <translation>Participants par tour</translation>
    </message>
    <message>
        <source>Sites usually all do. Of phones, a few hundred.</source>
        <translation>En général, tous les sites. Pour des téléphones, quelques centaines.</translation>
    </message>
    <message>
        <source>Mobile data takes far more energy than Wi-Fi.</source>
        <translation>Les données mobiles consomment bien plus d&apos;énergie que le Wi-Fi.</translation>
    </message>
    <message>
        <source>Building overhead (PUE)</source>
        <translation>Surcoût du bâtiment (PUE)</translation>
    </message>
    <message>
        <source>All electricity ÷ the computers&apos; own.</source>
        <translation>Électricité totale ÷ celle des ordinateurs.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Where would you pool the data?</source>
        <translation>Où centraliseriez-vous les données&#xa0;?</translation>
    </message>
    <message>
        <source>Country or cloud region</source>
        <translation>Pays ou région cloud</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>Nombre de GPU</translation>
    </message>
    <message>
        <source>In the machine that trains.</source>
        <translation>Dans la machine qui entraîne.</translation>
    </message>
    <message>
        <source>Empty: the region&apos;s own, or the usual figure.</source>
        <translation>Vide&#xa0;: la valeur de la région, ou la valeur usuelle.</translation>
    </message>
    <message>
        <source>Months that the data is kept</source>
        <translation>Mois de conservation</translation>
    </message>
    <message>
        <source>In each year.</source>
        <translation>Chaque année.</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Ce qui est compté</translation>
    </message>
    <message>
        <source>The life cycle adds making the hardware.</source>
        <translation>Le cycle de vie ajoute la fabrication du matériel.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>How often, and how long?</source>
        <translation>À quelle fréquence, et combien de temps&#xa0;?</translation>
    </message>
    <message>
        <source>Pooling uploads the old data once. A federation pays for its rounds in every run.</source>
        <translation>En centralisé, les anciennes données sont envoyées une fois. Une fédération paie ses tours à chaque exécution.</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Exécutions par an</translation>
    </message>
    <message>
        <source>12 is monthly, and 52 weekly.</source>
        <translation>12 pour chaque mois, 52 pour chaque semaine.</translation>
    </message>
    <message>
        <source>New data for each run</source>
        <translation>Nouvelles données par exécution</translation>
    </message>
    <message>
        <source>The share that pooling has to upload again.</source>
        <translation>La part à envoyer de nouveau en centralisé.</translation>
    </message>
    <message>
        <source>Rounds in a run</source>
        <translation>Tours par exécution</translation>
    </message>
    <message>
        <source>In each, sites train and their updates are averaged.</source>
        <translation>À chaque tour, les sites s&apos;entraînent et leurs mises à jour sont moyennées.</translation>
    </message>
    <message>
        <source>Passes in a round</source>
        <translation>Passes par tour</translation>
    </message>
    <message>
        <source>How often a site goes through its data each round.</source>
        <translation>Combien de fois un site parcourt ses données à chaque tour.</translation>
    </message>
    <message>
        <source>Trial runs a year</source>
        <translation>Essais par an</translation>
    </message>
    <message>
        <source>Further runs, to tune the settings.</source>
        <translation>Des exécutions en plus, pour ajuster les réglages.</translation>
    </message>
    <message>
        <source>Extra training when federated (×)</source>
        <translation>Entraînement en plus en fédéré (×)</translation>
    </message>
    <message>
        <source>A guess that often decides the answer. For equal quality, Qiu et al. needed 2.6 to 19 times the passes of pooled training, and typically 5.</source>
        <translation>Une hypothèse qui décide souvent de la réponse. À qualité égale, il a fallu à Qiu et al. de 2,6 à 19 fois les passes de l&apos;entraînement centralisé, et typiquement 5.</translation>
    </message>
    <message>
        <source>Si&amp;mulate a small version on this computer</source>
        <translation>Si&amp;muler une version réduite sur cet ordinateur</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Your estimate is ready. Measure quality too?</source>
        <translation>Votre estimation est prête. Mesurer aussi la qualité&#xa0;?</translation>
    </message>
    <message>
        <source>An estimate says nothing of accuracy. A simulation trains your model federated, pooled and at each site alone, and prices its learning curves at your size.</source>
        <translation>Une estimation ne dit rien de l&apos;exactitude. Une simulation entraîne votre modèle en fédéré, en centralisé et sur chaque site seul, puis chiffre ses courbes d&apos;apprentissage à votre échelle.</translation>
    </message>
    <message>
        <source>Data to train on</source>
        <translation>Données d&apos;entraînement</translation>
    </message>
    <message>
        <source>The dataset most like yours, or the path of your own.</source>
        <translation>Le jeu de données le plus proche du vôtre, ou le chemin du vôtre.</translation>
    </message>
    <message>
        <source>Samples to use</source>
        <translation>Échantillons à utiliser</translation>
    </message>
    <message>
        <source>Fewer are quicker, and tell less.</source>
        <translation>Avec moins, c&apos;est plus rapide, mais moins probant.</translation>
    </message>
    <message>
        <source>How the sites&apos; data differs</source>
        <translation>Différences entre les sites</translation>
    </message>
    <message>
        <source>Uneven data needs more rounds.</source>
        <translation>Des données inégales demandent plus de tours.</translation>
    </message>
    <message>
        <source>Accuracy to reach</source>
        <translation>Exactitude à atteindre</translation>
    </message>
    <message>
        <source>Options are compared where they reach it.</source>
        <translation>Les options sont comparées au moment où elles l&apos;atteignent.</translation>
    </message>
    <message>
        <source>Step %1 needs a correction. %2</source>
        <translation>L&apos;étape %1 est à corriger. %2</translation>
    </message>
    <message>
        <source>%1 can only be estimated. Import the log of a real run later to add its quality.</source>
        <translation>%1 ne permet qu&apos;une estimation. Importez plus tard le journal d&apos;une exécution réelle pour ajouter sa qualité.</translation>
    </message>
    <message>
        <source>Training takes about %1. Fewer samples, rounds or pixels shorten it.</source>
        <translation>L&apos;entraînement dure environ %1. Moins d&apos;échantillons, de tours ou de pixels l&apos;abrègent.</translation>
    </message>
    <message>
        <source>This is optional. It replaces the guess at the extra training.</source>
        <translation>C&apos;est facultatif. Cela remplace l&apos;hypothèse sur l&apos;entraînement en plus.</translation>
    </message>
    <message>
        <source>Here: %1 at the sites, and %2 in the data centre.</source>
        <translation>Ici&#xa0;: %1 sur les sites, et %2 dans le centre de données.</translation>
    </message>
    <message>
        <source>As stored. Pooling uploads and keeps them.</source>
        <translation>Tel que stocké. En centralisé, ils sont envoyés et conservés.</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>Rang LoRA</translation>
    </message>
    <message>
        <source>The adapters&apos; size, and so the traffic, grows with it.</source>
        <translation>La taille des adaptateurs, donc le trafic, croît avec lui.</translation>
    </message>
    <message>
        <source>Data centre and network</source>
        <translation>Centre de données et réseau</translation>
    </message>
    <message>
        <source>The alternative is to upload the data and train in one place. A federation&apos;s small coordinating server runs there too.</source>
        <translation>L&apos;autre solution est d&apos;envoyer les données et d&apos;entraîner en un seul lieu. Le petit serveur qui coordonne une fédération y tourne aussi.</translation>
    </message>
    <message>
        <source>The sites&apos; connection</source>
        <translation>Connexion des sites</translation>
    </message>
    <message>
        <source>Connection speed (Mbit/s)</source>
        <translation>Débit (Mbit/s)</translation>
    </message>
    <message>
        <source>Machines wait while they send. Empty: usual for the hardware.</source>
        <translation>Les machines attendent pendant l&apos;envoi. Vide&#xa0;: usuel pour le matériel.</translation>
    </message>
    <message>
        <source>Network energy (kWh/GB)</source>
        <translation>Énergie réseau (kWh/Go)</translation>
    </message>
    <message>
        <source>Published figures differ a hundredfold. Empty: the connection&apos;s average.</source>
        <translation>Les valeurs publiées varient de 1 à 100. Vide&#xa0;: moyenne de la connexion.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
</context>
<context>
    <name>fedprint::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importer</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Détecté</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Courbe d&apos;apprentissage</translation>
    </message>
    <message>
        <source>CodeCarbon</source>
        <translation>CodeCarbon</translation>
    </message>
    <message>
        <source>Site list</source>
        <translation>Liste de sites</translation>
    </message>
    <message>
        <source>Hourly intensity</source>
        <translation>Intensité horaire</translation>
    </message>
    <message>
        <source>&amp;Read as</source>
        <translation>&amp;Lire comme</translation>
    </message>
    <message>
        <source>Hours a&amp;head of UTC</source>
        <translation>&amp;Heures d&apos;avance sur UTC</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>This cannot be imported. The study has not changed.</source>
        <translation>Importation impossible. L&apos;étude n&apos;a pas changé.</translation>
    </message>
    <message>
        <source>What It Holds</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>How It Is Read</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>How It Is Read (guesses: %1)</source>
        <translation>Lecture (suppositions&#xa0;: %1)</translation>
    </message>
</context>
<context>
    <name>fedprint::ImportPage</name>
    <message>
        <source>No series is ticked.</source>
        <translation>Aucune série n&apos;est cochée.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>All clients</source>
        <translation>Tous les clients</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>Le serveur</translation>
    </message>
    <message>
        <source>There is not a reading for every hour of the day.</source>
        <translation>Il n&apos;y a pas de relevé pour chaque heure de la journée.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Hour (UTC)</source>
        <translation>Heure (UTC)</translation>
    </message>
    <message>
        <source>Intensity (g/kWh)</source>
        <translation>Intensité (g/kWh)</translation>
    </message>
    <message>
        <source>The file lists work, but no measure of quality.</source>
        <translation>Le fichier décrit le travail, mais sans mesure de qualité.</translation>
    </message>
</context>
<context>
    <name>fedprint::JobsDialog</name>
    <message>
        <source>Send to Cl&amp;uster…</source>
        <translation>Envoyer au cl&amp;uster…</translation>
    </message>
    <message>
        <source>Cluster &amp;Jobs…</source>
        <translation>&amp;Jobs du cluster…</translation>
    </message>
    <message>
        <source>Show Jobs…</source>
        <translation>Voir les jobs…</translation>
    </message>
    <message>
        <source>On the cluster: %1. Results appear here as they arrive; the job goes on if you close Fedprint.</source>
        <translation>Sur le cluster&#xa0;: %1. Les résultats s&apos;affichent ici dès leur arrivée&#xa0;; le job continue si vous fermez Fedprint.</translation>
    </message>
    <message>
        <source>On the cluster: %1.</source>
        <translation>Sur le cluster&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Envoyé</translation>
    </message>
    <message>
        <source>Slurm job</source>
        <translation>Job Slurm</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Exécutions</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Détail</translation>
    </message>
    <message>
        <source>Show &amp;Log</source>
        <translation>&amp;Journal</translation>
    </message>
    <message>
        <source>&amp;Resubmit Unfinished</source>
        <translation>&amp;Renvoyer le reste</translation>
    </message>
    <message>
        <source>&amp;Open Its Study</source>
        <translation>&amp;Ouvrir l&apos;étude</translation>
    </message>
    <message>
        <source>Cancel &amp;Job</source>
        <translation>A&amp;nnuler le job</translation>
    </message>
    <message>
        <source>Remove &amp;from List</source>
        <translation>Retirer de la &amp;liste</translation>
    </message>
    <message>
        <source>Cluster Jobs</source>
        <translation>Jobs du cluster</translation>
    </message>
    <message>
        <source>Other sbatch options when resubmitting, such as --time=8:00:00</source>
        <translation>Autres options sbatch pour le renvoi, par exemple --time=8:00:00</translation>
    </message>
    <message>
        <source>&amp;Add Job…</source>
        <translation>&amp;Ajouter un job…</translation>
    </message>
    <message>
        <source>The Job&apos;s Folder</source>
        <translation>Dossier du job</translation>
    </message>
    <message>
        <source>R&amp;efresh</source>
        <translation>A&amp;ctualiser</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Cannot be reached</source>
        <translation>Inaccessible</translation>
    </message>
    <message>
        <source>Its files are in %1</source>
        <translation>Ses fichiers sont dans %1</translation>
    </message>
    <message>
        <source>There are no jobs yet. Tools &gt; Send to Cluster starts one.</source>
        <translation>Aucun job pour l&apos;instant. Outils &gt; Envoyer au cluster en lance un.</translation>
    </message>
    <message>
        <source>Log of Task %1</source>
        <translation>Journal de la tâche %1</translation>
    </message>
    <message>
        <source>The task has written nothing yet.</source>
        <translation>La tâche n&apos;a encore rien écrit.</translation>
    </message>
    <message>
        <source>Cancel this job&apos;s remaining tasks?</source>
        <translation>Annuler les tâches restantes de ce job&#xa0;?</translation>
    </message>
    <message>
        <source>Finished runs are kept, and the rest can be resubmitted.</source>
        <translation>Les exécutions terminées sont conservées et les autres peuvent être renvoyées.</translation>
    </message>
</context>
<context>
    <name>fedprint::LearningView</name>
    <message>
        <source>Vertical axis</source>
        <translation>Axe vertical</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Axe horizontal</translation>
    </message>
    <message>
        <source>by round</source>
        <translation>par tour</translation>
    </message>
    <message>
        <source>by CO₂e so far</source>
        <translation>par CO₂e cumulé</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Échelle log</translation>
    </message>
    <message>
        <source>Selected only</source>
        <translation>Sélection seule</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
</context>
<context>
    <name>fedprint::LiveIntensityDialog</name>
    <message>
        <source>Looking in the keychain…</source>
        <translation>Recherche dans le trousseau…</translation>
    </message>
    <message>
        <source>F&amp;orget</source>
        <translation>&amp;Oublier</translation>
    </message>
    <message>
        <source>Live Grid Intensity</source>
        <translation>Intensité carbone en direct</translation>
    </message>
    <message>
        <source>&amp;Fetch</source>
        <translation>O&amp;btenir</translation>
    </message>
    <message>
        <source>Fetch sends one request to the service. The figure is stored in the study with its time and source; the token never is.</source>
        <translation>Obtenir envoie une seule requête au service. La valeur est stockée dans l&apos;étude avec sa date et sa source&#xa0;; le jeton, jamais.</translation>
    </message>
    <message>
        <source>Electricity Maps</source>
        <translation>Electricity Maps</translation>
    </message>
    <message>
        <source>UK Carbon Intensity (Great Britain, no token)</source>
        <translation>UK Carbon Intensity (Grande-Bretagne, sans jeton)</translation>
    </message>
    <message>
        <source>The latest reading</source>
        <translation>Le dernier relevé</translation>
    </message>
    <message>
        <source>The last 24 hours, hour by hour</source>
        <translation>Les dernières 24 heures, heure par heure</translation>
    </message>
    <message>
        <source>Such as DE or US-CAL-CISO</source>
        <translation>Par ex. DE ou US-CAL-CISO</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Si&amp;te</source>
        <translation>Si&amp;te</translation>
    </message>
    <message>
        <source>&amp;Service</source>
        <translation>&amp;Service</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>&amp;Période</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>&amp;Zone</translation>
    </message>
    <message>
        <source>From your Electricity Maps account</source>
        <translation>Fourni par votre compte Electricity Maps</translation>
    </message>
    <message>
        <source>Leave empty to use the one that is kept</source>
        <translation>Laissez vide pour utiliser celui qui est conservé</translation>
    </message>
    <message>
        <source>The token is kept in memory only, until you quit.</source>
        <translation>Le jeton n&apos;est gardé qu&apos;en mémoire, jusqu&apos;à la fermeture.</translation>
    </message>
    <message>
        <source>The token will be kept in the system&apos;s keychain.</source>
        <translation>Le jeton sera conservé dans le trousseau du système.</translation>
    </message>
    <message>
        <source>A token is in the system&apos;s keychain.</source>
        <translation>Un jeton se trouve dans le trousseau du système.</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>En attente du service…</translation>
    </message>
    <message>
        <source>%1 g/kWh. One reading may be far from the mean over a long run.</source>
        <translation>%1 g/kWh. Un seul relevé peut être loin de la moyenne d&apos;une longue exécution.</translation>
    </message>
    <message>
        <source>%1 g/kWh on average.</source>
        <translation>%1 g/kWh en moyenne.</translation>
    </message>
    <message>
        <source>The intensity cannot be used.</source>
        <translation>L&apos;intensité est inutilisable.</translation>
    </message>
    <message>
        <source>Use live intensity</source>
        <translation>Utiliser l&apos;intensité en direct</translation>
    </message>
    <message>
        <source>&amp;Use in Option</source>
        <translation>&amp;Utiliser dans l&apos;option</translation>
    </message>
</context>
<context>
    <name>fedprint::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;xécution</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>Main actions</source>
        <translation>Actions principales</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Find a Setting</source>
        <translation>&amp;Chercher un réglage</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Guided Set-up…</source>
        <translation>&amp;Configuration guidée…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation>Page d&apos;&amp;accueil</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Guided set-up</source>
        <translation>Configuration guidée</translation>
    </message>
    <message>
        <source>This view shows no chart just now.</source>
        <translation>Cette vue n&apos;affiche aucun graphique pour l&apos;instant.</translation>
    </message>
    <message>
        <source>&amp;Chart…</source>
        <translation>&amp;Graphique…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Exporter le graphique</translation>
    </message>
    <message>
        <source>Chart to Clip&amp;board</source>
        <translation>Graphique vers le presse-&amp;papiers</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Table of This View…</source>
        <translation>Tableau de cette &amp;vue…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Results Table…</source>
        <translation>Tableau &amp;des résultats…</translation>
    </message>
    <message>
        <source>Run &amp;All</source>
        <translation>&amp;Tout lancer</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Cancel All</source>
        <translation>Tout &amp;annuler</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;About Fedprint</source>
        <translation>À &amp;propos de Fedprint</translation>
    </message>
    <message>
        <source>Fedprint %1</source>
        <translation>Fedprint %1</translation>
    </message>
    <message>
        <source>What a federated-learning deployment will emit, how accurate and trustworthy its model will be, and which change helps most.

Free software under the GNU GPL, version 3. Grid figures are from Ember, Our World in Data and Electricity Maps; every figure&apos;s source is in its working.</source>
        <translation>Ce qu&apos;émettra un déploiement d&apos;apprentissage fédéré, à quel point son modèle sera exact et digne de confiance, et quel changement aide le plus.

Logiciel libre sous licence GNU GPL, version 3. Les intensités carbone proviennent d&apos;Ember, Our World in Data et Electricity Maps&#xa0;; la source de chaque valeur figure dans son calcul.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>À propos de &amp;Qt</translation>
    </message>
    <message>
        <source>%1[*] – Fedprint</source>
        <translation>%1[*] – Fedprint</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>&amp;Option</source>
        <translation>O&amp;ption</translation>
    </message>
    <message>
        <source>Run &amp;Selected Option</source>
        <translation>&amp;Lancer l&apos;option choisie</translation>
    </message>
    <message>
        <source>Train Selected Option A&amp;gain</source>
        <translation>&amp;Réentraîner l&apos;option choisie</translation>
    </message>
</context>
<context>
    <name>fedprint::MeasureDialog</name>
    <message>
        <source>&amp;Measure This Computer…</source>
        <translation>&amp;Mesurer cet ordinateur…</translation>
    </message>
    <message>
        <source>This session&apos;s simulations emitted about %1 CO₂e</source>
        <translation>Les simulations de cette session ont émis environ %1 CO₂e</translation>
    </message>
    <message>
        <source>This Computer</source>
        <translation>Cet ordinateur</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>&amp;Name in the catalogue</source>
        <translation>&amp;Nom dans le catalogue</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Mesurer</translation>
    </message>
    <message>
        <source>&amp;Add to Catalogue</source>
        <translation>&amp;Ajouter au catalogue</translation>
    </message>
    <message>
        <source>What your simulations have emitted</source>
        <translation>Ce que vos simulations ont émis</translation>
    </message>
    <message>
        <source>&amp;Where this computer is</source>
        <translation>&amp;Lieu de cet ordinateur</translation>
    </message>
    <message>
        <source>This session: %1.
In all: %2.</source>
        <translation>Cette session&#xa0;: %1.
Au total&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Wait for the runs to end: they would slow the measurement.</source>
        <translation>Attendez la fin des exécutions&#xa0;: elles ralentiraient la mesure.</translation>
    </message>
    <message>
        <source>%1: %2 samples a second</source>
        <translation>%1&#xa0;: %2 échantillons par seconde</translation>
    </message>
    <message>
        <source>The measurement cannot be added.</source>
        <translation>La mesure ne peut pas être ajoutée.</translation>
    </message>
    <message>
        <source>Use this computer</source>
        <translation>Utiliser cet ordinateur</translation>
    </message>
    <message>
        <source>Three small models are trained for a few seconds each. Keep the computer otherwise idle.</source>
        <translation>Trois petits modèles sont entraînés quelques secondes chacun. Ne faites rien d&apos;autre sur l&apos;ordinateur pendant ce temps.</translation>
    </message>
    <message>
        <source>&amp;Use it for the selected option&apos;s clients</source>
        <translation>L&apos;&amp;utiliser pour les clients de l&apos;option sélectionnée</translation>
    </message>
</context>
<context>
    <name>fedprint::OptionTableView</name>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
</context>
<context>
    <name>fedprint::OutcomeListModel</name>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>fedprint::OverviewView</name>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
</context>
<context>
    <name>fedprint::OwnDataDialog</name>
    <message>
        <source>Make each &amp;site a client</source>
        <translation>Faire de chaque &amp;site un client</translation>
    </message>
    <message>
        <source>Give each site its own row in the f&amp;leet, for its hardware and location</source>
        <translation>Donner à chaque site sa &amp;ligne dans le parc, pour son matériel et son lieu</translation>
    </message>
    <message>
        <source>Use Your Own Data</source>
        <translation>Utiliser vos données</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Jeu de données</translation>
    </message>
    <message>
        <source>The path of a table, a folder or an archive</source>
        <translation>Le chemin d&apos;un tableau, d&apos;un dossier ou d&apos;une archive</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Fichier…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>D&amp;ossier…</translation>
    </message>
    <message>
        <source>Choose a CSV table, or a folder of images with a folder for each class or a table of labels. A column, a table or a folder for each site gives one client for each. The data stays on this computer.</source>
        <translation>Choisissez un tableau CSV, ou un dossier d&apos;images avec un dossier par classe ou un tableau d&apos;étiquettes. Une colonne, un tableau ou un dossier par site donne un client pour chacun. Les données restent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>The data cannot be used.</source>
        <translation>Les données sont inutilisables.</translation>
    </message>
    <message>
        <source>Use your own data</source>
        <translation>Utiliser vos données</translation>
    </message>
    <message>
        <source>Add an option of each site &amp;alone, to show what it gains by joining</source>
        <translation>&amp;Ajouter une option de chaque site seul, pour montrer son gain à participer</translation>
    </message>
    <message>
        <source>&amp;Use in Option</source>
        <translation>&amp;Utiliser dans l&apos;option</translation>
    </message>
</context>
<context>
    <name>fedprint::OwnEmissions</name>
    <message>
        <source>nothing yet</source>
        <translation>rien pour l&apos;instant</translation>
    </message>
    <message>
        <source>measured power</source>
        <translation>puissance mesurée</translation>
    </message>
    <message>
        <source>partly assumed power</source>
        <translation>puissance en partie supposée</translation>
    </message>
    <message>
        <source>assumed power</source>
        <translation>puissance supposée</translation>
    </message>
    <message>
        <source>%1 CO₂e from %2 in %3 (%4, grid: %5)</source>
        <translation>%1 CO₂e pour %2 en %3 (%4, réseau électrique&#xa0;: %5)</translation>
    </message>
</context>
<context>
    <name>fedprint::Picker</name>
    <message>
        <source>Type to search</source>
        <translation>Tapez pour chercher</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
</context>
<context>
    <name>fedprint::PillarList</name>
    <message>
        <source>The pillars in plain words</source>
        <translation>Les piliers en clair</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>fedprint::Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Constat</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>Compromis</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Empreinte</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Et si</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Présenter</translation>
    </message>
    <message>
        <source>← → slide     ↑ ↓ option</source>
        <translation>← → diapositive     ↑ ↓ option</translation>
    </message>
    <message>
        <source>Apply the what-ifs to the study?</source>
        <translation>Appliquer les hypothèses à l&apos;étude&#xa0;?</translation>
    </message>
    <message>
        <source>Discard puts every option back as it was when the presentation began.</source>
        <translation>Abandonner remet chaque option dans son état du début de la présentation.</translation>
    </message>
    <message>
        <source>CO₂e stays at %1 %2</source>
        <translation>Le CO₂e reste à %1 %2</translation>
    </message>
    <message>
        <source>CO₂e: %1 → %2 %3</source>
        <translation>CO₂e&#xa0;: %1 → %2 %3</translation>
    </message>
</context>
<context>
    <name>fedprint::ProjectCard</name>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Edit what the options share</source>
        <translation>Modifier ce que les options partagent</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
</context>
<context>
    <name>fedprint::RadarPage</name>
    <message>
        <source>Trust scores</source>
        <translation>Scores de confiance</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>L&apos;option sélectionnée</translation>
    </message>
    <message>
        <source>A second option to overlay</source>
        <translation>Une deuxième option à superposer</translation>
    </message>
    <message>
        <source>A third option to overlay</source>
        <translation>Une troisième option à superposer</translation>
    </message>
    <message>
        <source>In plain words</source>
        <translation>En clair</translation>
    </message>
    <message>
        <source>Metrics and weights</source>
        <translation>Métriques et poids</translation>
    </message>
</context>
<context>
    <name>fedprint::ReadingView</name>
    <message>
        <source>How the file is read</source>
        <translation>Comment le fichier est lu</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>Premières valeurs</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lu comme</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Raison</translation>
    </message>
    <message>
        <source>Further columns that are read like these: %1.</source>
        <translation>Autres colonnes lues comme celles-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rôle de %1</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Unité de %1</translation>
    </message>
</context>
<context>
    <name>fedprint::ReportDialog</name>
    <message>
        <source>Export Report</source>
        <translation>Exporter le rapport</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Auteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Date:</source>
        <translation>&amp;Date&#xa0;:</translation>
    </message>
</context>
<context>
    <name>fedprint::RunPanel</name>
    <message>
        <source>Run All</source>
        <translation>Tout lancer</translation>
    </message>
    <message>
        <source>Cancel All</source>
        <translation>Tout annuler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Training in the background: %1 of %2 runs done.</source>
        <translation>Entraînement en arrière-plan&#xa0;: %1 exécutions terminées sur %2.</translation>
    </message>
    <message>
        <source>One run is needed.</source>
        <translation>Il faut une exécution.</translation>
    </message>
    <message>
        <source>%1 runs are needed.</source>
        <translation>Il faut %1 exécutions.</translation>
    </message>
    <message>
        <source>That takes about %1 here.</source>
        <translation>Cela prend environ %1 ici.</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Annulation</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, reste environ %2</translation>
    </message>
    <message>
        <source>Nothing to train. Changes to hardware or location show at once.</source>
        <translation>Rien à entraîner. Les changements de matériel ou de lieu s&apos;affichent aussitôt.</translation>
    </message>
</context>
<context>
    <name>fedprint::RunQueue</name>
    <message>
        <source>Starting</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>Search for the lowest-carbon setting</source>
        <translation>Recherche du réglage le plus sobre</translation>
    </message>
</context>
<context>
    <name>fedprint::ScenarioEditor</name>
    <message>
        <source>Go to the Setting</source>
        <translation>Aller au réglage</translation>
    </message>
    <message>
        <source>Find a setting</source>
        <translation>Chercher un réglage</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Changes here reach every option.</source>
        <translation>Ici, les changements valent pour toutes les options.</translation>
    </message>
    <message>
        <source>Changes here are for this option only.</source>
        <translation>Ici, les changements ne valent que pour cette option.</translation>
    </message>
    <message>
        <source>Edit the project</source>
        <translation>Modifier le projet</translation>
    </message>
    <message>
        <source>Essentials</source>
        <translation>Essentiel</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
</context>
<context>
    <name>fedprint::ScenarioList</name>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (référence)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>Re&amp;nommer</translation>
    </message>
    <message>
        <source>Use as &amp;Baseline</source>
        <translation>Prendre comme &amp;référence</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>As the project</source>
        <translation>Comme le projet</translation>
    </message>
    <message>
        <source>and %1 more differences</source>
        <translation>et %1 autres différences</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>&amp;Add Option</source>
        <translation>&amp;Ajouter une option</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Nouvelle option</translation>
    </message>
</context>
<context>
    <name>fedprint::ScenarioListModel</name>
    <message>
        <source>Needs attention</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Some cases need attention</source>
        <translation>Certains cas sont à vérifier</translation>
    </message>
    <message>
        <source>%1 of %2 cases done</source>
        <translation>%1 cas terminés sur %2</translation>
    </message>
    <message>
        <source>Training, %1</source>
        <translation>Entraînement, %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Out of date: run again</source>
        <translation>Périmé&#xa0;: à relancer</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Pas encore exécuté</translation>
    </message>
    <message>
        <source>Sweep of %1 cases</source>
        <translation>Balayage de %1 cas</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>A divergé</translation>
    </message>
    <message>
        <source>Target missed</source>
        <translation>Cible manquée</translation>
    </message>
    <message>
        <source>Only guesses</source>
        <translation>Niveau du hasard</translation>
    </message>
    <message>
        <source>%1 CO₂e %2</source>
        <translation>%1 CO₂e %2</translation>
    </message>
</context>
<context>
    <name>fedprint::SearchDialog</name>
    <message>
        <source>Clients per round</source>
        <translation>Clients par tour</translation>
    </message>
    <message>
        <source>A dropped candidate shows what it had reached and emitted by then.</source>
        <translation>Un candidat écarté montre ce qu&apos;il avait alors atteint et émis.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>E&amp;xporter en CSV…</translation>
    </message>
    <message>
        <source>Find the Lowest-Carbon Setting</source>
        <translation>Trouver le réglage le plus sobre</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidats</translation>
    </message>
    <message>
        <source>%v of %m candidates</source>
        <translation>%v candidats sur %m</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Candidates are trained cheapest first, and dropped as soon as they cannot win.</source>
        <translation>Les candidats sont entraînés du moins au plus coûteux, et écartés dès qu&apos;ils ne peuvent plus gagner.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>1, 2, 5 or 1-10</source>
        <translation>1, 2, 5 ou 1-10</translation>
    </message>
    <message>
        <source>Most &amp;rounds</source>
        <translation>&amp;Tours max.</translation>
    </message>
    <message>
        <source>&amp;Clients per round</source>
        <translation>&amp;Clients par tour</translation>
    </message>
    <message>
        <source>&amp;Local epochs</source>
        <translation>Époques &amp;locales</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Stratégies</translation>
    </message>
    <message>
        <source>Local epochs</source>
        <translation>Époques locales</translation>
    </message>
    <message>
        <source>A candidate may not fit in memory. Search anyway?</source>
        <translation>Un candidat risque de ne pas tenir en mémoire. Rechercher quand même&#xa0;?</translation>
    </message>
    <message>
        <source>Stopped. The best so far is %1</source>
        <translation>Arrêté. Le meilleur jusqu&apos;ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>The best so far is %1</source>
        <translation>Le meilleur jusqu&apos;ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Rechercher</translation>
    </message>
    <message>
        <source>Find the &amp;Lowest-Carbon Setting…</source>
        <translation>Trouver le réglage le plus &amp;sobre…</translation>
    </message>
    <message>
        <source>&amp;Target %1</source>
        <translation>Cibl&amp;e (%1)</translation>
    </message>
    <message>
        <source>&amp;Add as Option</source>
        <translation>&amp;Ajouter comme option</translation>
    </message>
    <message>
        <source>Every other setting is that of the selected option, “%1”.</source>
        <translation>Tous les autres réglages sont ceux de l&apos;option sélectionnée, «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>fedprint::SettingField</name>
    <message>
        <source>Published values</source>
        <translation>Valeurs publiées</translation>
    </message>
    <message>
        <source>Use your own</source>
        <translation>Utiliser la vôtre</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>The sweep sets this, to %1 values.</source>
        <translation>Le balayage lui donne %1 valeurs.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Non défini</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Divers</translation>
    </message>
    <message>
        <source>The results still use: %1.</source>
        <translation>Les résultats utilisent encore&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 options have their own.</source>
        <translation>%1 options ont leur propre valeur.</translation>
    </message>
    <message>
        <source>%1 has its own sites.</source>
        <translation>%1 a ses propres sites.</translation>
    </message>
    <message>
        <source>%1 has its own: %2.</source>
        <translation>%1 a sa propre valeur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Apply to all</source>
        <translation>Appliquer à toutes</translation>
    </message>
    <message>
        <source>Project: %1.</source>
        <translation>Projet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>This hardware changes the assumed link speed from %1 to %2 Mbit/s.</source>
        <translation>Ce matériel fait passer le débit supposé de %1 à %2 Mbit/s.</translation>
    </message>
    <message>
        <source>Keep %1 Mbit/s</source>
        <translation>Garder %1 Mbit/s</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Valeur du modèle</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
</context>
<context>
    <name>fedprint::SettingsPage</name>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Group of clients</source>
        <translation>Groupe de clients</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Autres réglages</translation>
    </message>
    <message>
        <source>No setting here applies.</source>
        <translation>Aucun réglage ne s&apos;applique ici.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
</context>
<context>
    <name>fedprint::SiteRows</name>
    <message>
        <source>&amp;Add a Row</source>
        <translation>Ajouter une &amp;ligne</translation>
    </message>
    <message>
        <source>&amp;Paste a Table</source>
        <translation>&amp;Coller un tableau</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>&amp;Importer un fichier…</translation>
    </message>
    <message>
        <source>Copy the cells with their headings, such as Site, Country, Samples and Hardware.</source>
        <translation>Copiez les cellules avec leurs en-têtes, comme Site, Country, Samples et Hardware.</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Le texte collé</translation>
    </message>
    <message>
        <source>Import Sites</source>
        <translation>Importer des sites</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Samples each</source>
        <translation>Échant. par client</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>The first %1 rows are shown. All of them count, and the study can edit the others.</source>
        <translation>Les %1 premières lignes sont affichées. Toutes comptent, et les autres se modifient dans l&apos;étude.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Supprimer cette ligne</translation>
    </message>
    <message>
        <source>The sites cannot be read.</source>
        <translation>Impossible de lire les sites.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Sites or devices in all: %1.</source>
        <translation>Sites ou appareils au total&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>fedprint::SitesView</name>
    <message>
        <source>Sites</source>
        <translation>Sites</translation>
    </message>
    <message>
        <source>Compare with Training Alone</source>
        <translation>Comparer à chaque site seul</translation>
    </message>
    <message>
        <source>Edit Fleet…</source>
        <translation>Modifier le parc…</translation>
    </message>
    <message>
        <source>Compare with training alone</source>
        <translation>Comparer à chaque site seul</translation>
    </message>
</context>
<context>
    <name>fedprint::StartPage</name>
    <message>
        <source>Back to the Open Study</source>
        <translation>Retour à l&apos;étude ouverte</translation>
    </message>
    <message>
        <source>What will your federated training emit?</source>
        <translation>Qu&apos;émettra votre entraînement fédéré&#xa0;?</translation>
    </message>
    <message>
        <source>Example studies</source>
        <translation>Études d&apos;exemple</translation>
    </message>
    <message>
        <source>Or open an example</source>
        <translation>Ou ouvrez un exemple</translation>
    </message>
    <message>
        <source>Your recent studies</source>
        <translation>Vos études récentes</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>Études récentes</translation>
    </message>
    <message>
        <source>Describe Your Project</source>
        <translation>Décrire votre projet</translation>
    </message>
    <message>
        <source>Describe your model and sites, and see at once what a year of federated or pooled training emits and costs. Then simulate it, to learn how good and how trustworthy the model will be.</source>
        <translation>Décrivez votre modèle et vos sites, et voyez aussitôt ce qu&apos;émet et coûte une année d&apos;entraînement fédéré ou centralisé. Simulez ensuite pour savoir à quel point le modèle sera bon et digne de confiance.</translation>
    </message>
</context>
<context>
    <name>fedprint::StudyDocument</name>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>Set baseline</source>
        <translation>Définir la référence</translation>
    </message>
    <message>
        <source>Reset to the project</source>
        <translation>Revenir à la valeur du projet</translation>
    </message>
    <message>
        <source>Apply to all options</source>
        <translation>Appliquer à toutes les options</translation>
    </message>
    <message>
        <source>%1: someone else has just changed it.</source>
        <translation>%1: quelqu&apos;un d&apos;autre vient de le modifier.</translation>
    </message>
    <message>
        <source>Add option</source>
        <translation>Ajouter une option</translation>
    </message>
    <message>
        <source>Remove option</source>
        <translation>Supprimer l&apos;option</translation>
    </message>
</context>
<context>
    <name>fedprint::SubmitDialog</name>
    <message>
        <source>This study has nothing left to train. Add a sweep, or change a training setting.</source>
        <translation>Cette étude n&apos;a plus rien à entraîner. Ajoutez un balayage ou modifiez un réglage d&apos;entraînement.</translation>
    </message>
    <message>
        <source>Runs to train: %1. They go to Slurm as a job array, and their results come back into this study.</source>
        <translation>Exécutions à entraîner&#xa0;: %1. Elles sont envoyées à Slurm en tableau de jobs, et leurs résultats reviennent dans cette étude.</translation>
    </message>
    <message>
        <source>A job is already training some of them; those would be trained twice.</source>
        <translation>Un job en entraîne déjà certaines&#xa0;; elles seraient entraînées deux fois.</translation>
    </message>
    <message>
        <source>Train on a &amp;GPU</source>
        <translation>Entraîner sur &amp;GPU</translation>
    </message>
    <message>
        <source>Send to Cluster</source>
        <translation>Envoyer au cluster</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>&amp;Envoyer</translation>
    </message>
    <message>
        <source>The cluster&apos;s default</source>
        <translation>Par défaut du cluster</translation>
    </message>
    <message>
        <source>One that the nodes see under the same path</source>
        <translation>Visible des nœuds sous le même chemin</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>Pa&amp;rcourir…</translation>
    </message>
    <message>
        <source>Shared Folder</source>
        <translation>Dossier partagé</translation>
    </message>
    <message>
        <source>Shared &amp;folder</source>
        <translation>&amp;Dossier partagé</translation>
    </message>
    <message>
        <source>&amp;Tasks</source>
        <translation>&amp;Tâches</translation>
    </message>
    <message>
        <source>One for each run</source>
        <translation>Une par exécution</translation>
    </message>
    <message>
        <source>Tasks at &amp;once</source>
        <translation>Tâches &amp;simultanées</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sans limite</translation>
    </message>
    <message>
        <source>Co&amp;res for each</source>
        <translation>&amp;Cœurs par tâche</translation>
    </message>
    <message>
        <source>Time &amp;limit</source>
        <translation>Durée &amp;limite</translation>
    </message>
    <message>
        <source>Such as 2:00:00</source>
        <translation>Par ex. 2:00:00</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Mémoire</translation>
    </message>
    <message>
        <source>Such as 8G</source>
        <translation>Par ex. 8G</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>&amp;Partition</translation>
    </message>
    <message>
        <source>&amp;Account</source>
        <translation>C&amp;ompte</translation>
    </message>
    <message>
        <source>Ot&amp;her sbatch options</source>
        <translation>&amp;Autres options sbatch</translation>
    </message>
    <message>
        <source>Such as --qos=long</source>
        <translation>Par ex. --qos=long</translation>
    </message>
    <message>
        <source>Command to r&amp;un first</source>
        <translation>Commande préala&amp;ble</translation>
    </message>
    <message>
        <source>Such as module load cuda</source>
        <translation>Par ex. module load cuda</translation>
    </message>
    <message>
        <source>Program on the &amp;nodes</source>
        <translation>Programme sur les &amp;nœuds</translation>
    </message>
    <message>
        <source>The fedprint-cli beside this program</source>
        <translation>Le fedprint-cli voisin de ce programme</translation>
    </message>
</context>
<context>
    <name>fedprint::SweepDialog</name>
    <message>
        <source>Sweep: %1</source>
        <translation>Balayage&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Add a Setting</source>
        <translation>&amp;Ajouter un réglage</translation>
    </message>
    <message>
        <source>Three or more show how much is chance.</source>
        <translation>Trois ou plus montrent la part du hasard.</translation>
    </message>
    <message>
        <source>&amp;Run Sweep</source>
        <translation>&amp;Lancer le balayage</translation>
    </message>
    <message>
        <source>A&amp;pply Without Running</source>
        <translation>A&amp;ppliquer sans lancer</translation>
    </message>
    <message>
        <source>Every combination of these values becomes a case. Give a list (%1) or a range (5..20 by 5).</source>
        <translation>Chaque combinaison de ces valeurs devient un cas. Indiquez une liste (%1) ou une plage (5..20 by 5).</translation>
    </message>
    <message>
        <source>This setting is already swept above.</source>
        <translation>Ce réglage est déjà balayé ci-dessus.</translation>
    </message>
    <message>
        <source>That is %1 cases; a sweep can have at most %2.</source>
        <translation>Cela fait %1 cas&#xa0;; un balayage en compte au plus %2.</translation>
    </message>
    <message>
        <source>Correct the marked values first.</source>
        <translation>Corrigez d&apos;abord les valeurs signalées.</translation>
    </message>
    <message>
        <source>Cases: %1.</source>
        <translation>Cas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>None needs training.</source>
        <translation>Aucun n&apos;est à entraîner.</translation>
    </message>
    <message>
        <source>Runs to train: %1.</source>
        <translation>Exécutions à entraîner&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Expected time: about %1.</source>
        <translation>Durée prévue&#xa0;: environ %1.</translation>
    </message>
    <message>
        <source>The time is known once the first has started.</source>
        <translation>La durée sera connue une fois la première lancée.</translation>
    </message>
    <message>
        <source>Cases that cannot be run: %1. %2</source>
        <translation>Cas impossibles à exécuter&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>The sweep could not be applied.</source>
        <translation>Le balayage n&apos;a pas pu être appliqué.</translation>
    </message>
    <message>
        <source>Change sweep</source>
        <translation>Modifier le balayage</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>&amp;Balayage…</translation>
    </message>
    <message>
        <source>Repeat&amp;s of each combination</source>
        <translation>&amp;Répétitions par combinaison</translation>
    </message>
    <message>
        <source>%1 has no effect with this option&apos;s other settings.</source>
        <translation>%1 est sans effet avec les autres réglages de cette option.</translation>
    </message>
    <message>
        <source>Try several values of any setting, each repeated if you wish</source>
        <translation>Essayer plusieurs valeurs d&apos;un réglage, avec des répétitions si vous le souhaitez</translation>
    </message>
</context>
<context>
    <name>fedprint::SweepView</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Courbes</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Carte de chaleur</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Écart type</translation>
    </message>
    <message>
        <source>CO₂e per point gained</source>
        <translation>CO₂e par point gagné</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Carbon Cost</source>
        <translation>Coût carbone</translation>
    </message>
    <message>
        <source>Edit Sweep…</source>
        <translation>Modifier le balayage…</translation>
    </message>
    <message>
        <source>%1: across</source>
        <translation>%1&#xa0;: abscisse</translation>
    </message>
    <message>
        <source>%1: rows</source>
        <translation>%1&#xa0;: lignes</translation>
    </message>
    <message>
        <source>%1: lines</source>
        <translation>%1&#xa0;: courbes</translation>
    </message>
    <message>
        <source>%1: compared</source>
        <translation>%1&#xa0;: comparé</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>Dégradation</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
</context>
<context>
    <name>fedprint::TableModel</name>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Échantillons</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Accuracy SD</source>
        <translation>σ exactitude</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>CO₂e SD</source>
        <translation>σ CO₂e</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Embodied</source>
        <translation>Intrinsèque</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Carbon Cost</source>
        <translation>Coût carbone</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Trust coverage</source>
        <translation>Couverture confiance</translation>
    </message>
    <message>
        <source>On the front</source>
        <translation>Sur le front</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Périmètre</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>Extrapolé</translation>
    </message>
    <message>
        <source>No update</source>
        <translation>Sans mise à jour</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>A divergé</translation>
    </message>
    <message>
        <source>Target not reached</source>
        <translation>Cible non atteinte</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Non exécuté</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>Serveur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Score SD</source>
        <translation>σ score</translation>
    </message>
    <message>
        <source>Trivial answer</source>
        <translation>Réponse triviale</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Exécutions par an</translation>
    </message>
    <message>
        <source>Known part of cost</source>
        <translation>Part connue du coût</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répétition</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Répétitions</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Energy without overhead</source>
        <translation>Énergie hors surcoût</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Trust, measured</source>
        <translation>Confiance mesurée</translation>
    </message>
    <message>
        <source>Trust, by design</source>
        <translation>Confiance par conception</translation>
    </message>
    <message>
        <source>Trust, declared</source>
        <translation>Confiance déclarée</translation>
    </message>
    <message>
        <source>Share of trust untested</source>
        <translation>Confiance, part non testée</translation>
    </message>
    <message>
        <source>Trust on shared metrics</source>
        <translation>Confiance, part commune</translation>
    </message>
    <message>
        <source>Trust weights</source>
        <translation>Poids de la confiance</translation>
    </message>
    <message>
        <source>Building overhead (PUE)</source>
        <translation>Surcoût du bâtiment (PUE)</translation>
    </message>
    <message>
        <source>Uploaded</source>
        <translation>Envoyé</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Téléchargé</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>Go</translation>
    </message>
    <message>
        <source>a run</source>
        <translation>par exécution</translation>
    </message>
    <message>
        <source>Idle and testing</source>
        <translation>Repos et tests</translation>
    </message>
    <message>
        <source>Pooled passes priced</source>
        <translation>Passes centralisées comptées</translation>
    </message>
</context>
<context>
    <name>fedprint::TableView</name>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>The table cannot be made.</source>
        <translation>Impossible de créer le tableau.</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Lignes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Making the table…</source>
        <translation>Création du tableau…</translation>
    </message>
    <message>
        <source>Nothing here yet: run an option.</source>
        <translation>Rien pour l&apos;instant&#xa0;: lancez une option.</translation>
    </message>
</context>
<context>
    <name>fedprint::Text</name>
    <message>
        <source>%1: must be hardware or locations.</source>
        <translation>%1: doit être hardware ou locations.</translation>
    </message>
    <message>
        <source>--set: needs --add NAME.</source>
        <translation>--set: exige --add NOM.</translation>
    </message>
    <message>
        <source>Chips read: %1.</source>
        <translation>Puces lues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Runs still missing: %1 of %2.</source>
        <translation>Exécutions encore manquantes&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>The first belongs to %1.</source>
        <translation>La première appartient à %1.</translation>
    </message>
    <message>
        <source>Sent as Slurm job %1; tasks: %2. fedprint-cli job status, given this folder, follows it.</source>
        <translation>Envoyé comme job Slurm %1&#xa0;; tâches&#xa0;: %2. fedprint-cli job status, avec ce dossier, permet de le suivre.</translation>
    </message>
    <message>
        <source>job: the action must be one of %1, not &quot;%2&quot;.</source>
        <translation>job: l&apos;action doit être l&apos;une des valeurs %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>job %1: name the job&apos;s folder. fedprint-cli job list shows them.</source>
        <translation>job %1: indiquez le dossier du job. fedprint-cli job list les affiche.</translation>
    </message>
    <message>
        <source>Tasks sent again: %1.</source>
        <translation>Tâches renvoyées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A table of %1 features.</source>
        <translation>Un tableau de %1 variables.</translation>
    </message>
    <message>
        <source>Grey images.</source>
        <translation>Images en niveaux de gris.</translation>
    </message>
    <message>
        <source>Colour images.</source>
        <translation>Images en couleur.</translation>
    </message>
    <message>
        <source>Natural clients: %1.</source>
        <translation>Clients naturels&#xa0;: %1.</translation>
    </message>
    <message>
        <source>datasets: &quot;%1&quot; is not list, get, remove or check.</source>
        <translation>datasets: «&#xa0;%1&#xa0;» n&apos;est pas list, get, remove ni check.</translation>
    </message>
    <message>
        <source>datasets %1: a name is missing.</source>
        <translation>datasets %1: il manque un nom.</translation>
    </message>
    <message>
        <source>--%1: must be one of %2, not &quot;%3&quot;.</source>
        <translation>--%1: doit être l&apos;une des valeurs %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>--series: nothing is named &quot;%1&quot;. There are: %2.</source>
        <translation>--series: rien ne s&apos;appelle «&#xa0;%1&#xa0;». Il existe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--time: %1 holds no times.</source>
        <translation>--time: %1 ne contient aucune durée.</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; with the file&apos;s times and %2. --set changes these.</source>
        <translation>«&#xa0;%1&#xa0;» ajouté avec les durées du fichier et %2. --set permet de les modifier.</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; with modelled times and %2. --set changes these.</source>
        <translation>«&#xa0;%1&#xa0;» ajouté avec des durées modélisées et %2. --set permet de les modifier.</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 has several zones. Choose one with --series.</source>
        <translation>%1 contient plusieurs zones. Choisissez-en une avec --series.</translation>
    </message>
    <message>
        <source>Used &quot;%1&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» a été utilisé.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Avertissement&#xa0;: %1</translation>
    </message>
    <message>
        <source>Paste the token and press Enter. It is not shown.</source>
        <translation>Collez le jeton et appuyez sur Entrée. Il ne s&apos;affiche pas.</translation>
    </message>
    <message>
        <source>Standard input holds no token.</source>
        <translation>L&apos;entrée standard ne contient aucun jeton.</translation>
    </message>
    <message>
        <source>%1 Give the token with --token-stdin.</source>
        <translation>%1 Fournissez le jeton avec --token-stdin.</translation>
    </message>
    <message>
        <source>token: the action must be store, forget or status.</source>
        <translation>token: l&apos;action doit être store, forget ou status.</translation>
    </message>
    <message>
        <source>%1 Nothing is stored; use intensity --token-stdin.</source>
        <translation>%1 Rien n&apos;est stocké&#xa0;; utilisez intensity --token-stdin.</translation>
    </message>
    <message>
        <source>The keychain holds a token.</source>
        <translation>Le trousseau contient un jeton.</translation>
    </message>
    <message>
        <source>%1: there is no such command. There are: %2.</source>
        <translation>%1: cette commande n&apos;existe pas. Il existe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--seconds: must be above 0 and at most 600.</source>
        <translation>--seconds: doit être supérieur à 0 et d&apos;au plus 600.</translation>
    </message>
    <message>
        <source>Measuring %1. Keep the computer otherwise idle.</source>
        <translation>Mesure de %1. Ne sollicitez pas l&apos;ordinateur pendant ce temps.</translation>
    </message>
    <message>
        <source>It is in your catalogue as &quot;%1&quot;.</source>
        <translation>Il figure dans votre catalogue sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The paper names no optimiser. Assumed: Adam, at 0.001 for the head alone and at the paper&apos;s 5.5e-5 for full fine-tuning. fedavg_all is the paper&apos;s formula, which counts absent clients at the old weights.</source>
        <translation>L&apos;article ne cite aucun optimiseur. Hypothèse&#xa0;: Adam, à 0.001 pour la tête seule et à 5.5e-5, valeur de l&apos;article, pour l&apos;affinage complet. fedavg_all est la formule de l&apos;article, qui compte les clients absents avec les anciens poids.</translation>
    </message>
    <message>
        <source>%1: there is no such paper. There are: %2.</source>
        <translation>%1: cet article n&apos;existe pas. Il existe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Its results could not be saved.</source>
        <translation>Ses résultats n&apos;ont pas pu être enregistrés.</translation>
    </message>
    <message>
        <source>--sweep: a search has its own axes: --clients-per-round, --local-epochs and --strategies.</source>
        <translation>--sweep: une recherche a ses propres axes&#xa0;: --clients-per-round, --local-epochs et --strategies.</translation>
    </message>
    <message>
        <source>%1: cannot be written: its folder does not exist.</source>
        <translation>%1: écriture impossible&#xa0;: son dossier n&apos;existe pas.</translation>
    </message>
    <message>
        <source>%1: its sweep has %2 cases, and the limit is %3.</source>
        <translation>%1: son balayage compte %2 cas, et la limite est de %3.</translation>
    </message>
    <message>
        <source>--device: must be cpu or cuda, not &quot;%1&quot;.</source>
        <translation>--device: doit être cpu ou cuda, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1: someone else changed it meanwhile, so it was left alone and this version was saved as %2. fedprint-cli merge brings their runs together.</source>
        <translation>%1: quelqu&apos;un d&apos;autre l&apos;a modifié entre-temps&#xa0;; il a donc été laissé intact et cette version enregistrée sous %2. fedprint-cli merge réunit leurs exécutions.</translation>
    </message>
    <message>
        <source>--site: must be clients, server or a group from 1 to %1, not &quot;%2&quot;.</source>
        <translation>--site: doit être clients, server ou un groupe de 1 à %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 needs a study: give --into or --save.</source>
        <translation>--%1 exige une étude&#xa0;: indiquez --into ou --save.</translation>
    </message>
    <message>
        <source>An example cannot be changed: give --save.</source>
        <translation>Un exemple n&apos;est pas modifiable&#xa0;: indiquez --save.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 enregistré.</translation>
    </message>
    <message>
        <source>--%1: must be a number, not &quot;%2&quot;.</source>
        <translation>--%1: doit être un nombre, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Interrompu.</translation>
    </message>
    <message>
        <source>Interrupted. The same command goes on from where this one stopped.</source>
        <translation>Interrompu. La même commande reprend là où celle-ci s&apos;est arrêtée.</translation>
    </message>
    <message>
        <source>cache: the action must be list or clear, not &quot;%1&quot;.</source>
        <translation>cache: l&apos;action doit être list ou clear, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1: some of its files cannot be removed.</source>
        <translation>%1: certains de ses fichiers ne peuvent pas être supprimés.</translation>
    </message>
    <message>
        <source>--table: must be changes or effect, not &quot;%1&quot;.</source>
        <translation>--table: doit être changes ou effect, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The study&apos;s figures are those of today&apos;s catalogue.</source>
        <translation>Les valeurs de l&apos;étude sont celles du catalogue actuel.</translation>
    </message>
    <message>
        <source>The lower bound must be below the upper bound.</source>
        <translation>La borne inférieure doit être en dessous de la borne supérieure.</translation>
    </message>
    <message>
        <source>Ranges and verdicts</source>
        <translation>Plages et verdicts</translation>
    </message>
    <message>
        <source>Bills by site</source>
        <translation>Bilans par site</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>Inputs and sources</source>
        <translation>Entrées et sources</translation>
    </message>
    <message>
        <source>Break-even points</source>
        <translation>Points de bascule</translation>
    </message>
    <message>
        <source>Sensitivity to inputs</source>
        <translation>Sensibilité aux entrées</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Économies</translation>
    </message>
    <message>
        <source>Start times</source>
        <translation>Heures de début</translation>
    </message>
    <message>
        <source>Software Carbon Intensity</source>
        <translation>Software Carbon Intensity</translation>
    </message>
    <message>
        <source>Everyday equivalents</source>
        <translation>Équivalents courants</translation>
    </message>
    <message>
        <source>%1, federated</source>
        <translation>%1, fédéré</translation>
    </message>
    <message>
        <source>%1, centralised</source>
        <translation>%1, centralisé</translation>
    </message>
    <message>
        <source>%1, each site alone</source>
        <translation>%1, chaque site seul</translation>
    </message>
    <message>
        <source>training.source: an imported or published run cannot be repeated in another mode. Choose simulate or estimate.</source>
        <translation>training.source: une exécution importée ou publiée ne peut pas être répétée dans un autre mode. Choisissez simulate ou estimate.</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>supposé</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number from %3 to %4.</source>
        <translation>%1: «&#xa0;%2&#xa0;» n&apos;est pas un nombre de %3 à %4.</translation>
    </message>
    <message>
        <source>Grid intensity (g/kWh)</source>
        <translation>Intensité carbone (g/kWh)</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>%1: an entry has no such figure. It has: %2.</source>
        <translation>%1: une entrée n&apos;a pas cette grandeur. Elle a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>grid_g_per_kwh: a location needs a grid intensity.</source>
        <translation>grid_g_per_kwh: un lieu doit avoir une intensité carbone.</translation>
    </message>
    <message>
        <source>kind: must be phone, board, laptop, cpu or gpu.</source>
        <translation>kind: doit être phone, board, laptop, cpu ou gpu.</translation>
    </message>
    <message>
        <source>Your catalogue %1 cannot be read: %2</source>
        <translation>Impossible de lire votre catalogue %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>name: an entry needs a name.</source>
        <translation>name: une entrée doit avoir un nom.</translation>
    </message>
    <message>
        <source>power_w: a device needs a power above 0 W.</source>
        <translation>power_w: un appareil doit avoir une puissance supérieure à 0 W.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of your own entries.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas l&apos;une de vos entrées.</translation>
    </message>
    <message>
        <source>%1: the scenario does not sweep this setting.</source>
        <translation>%1: le scénario ne balaie pas ce réglage.</translation>
    </message>
    <message>
        <source>%1: write an option for sbatch as one word, such as --qos=long.</source>
        <translation>%1: écrivez une option de sbatch en un seul mot, comme --qos=long.</translation>
    </message>
    <message>
        <source>Name a folder that the cluster&apos;s nodes share with this computer.</source>
        <translation>Indiquez un dossier que les nœuds du cluster partagent avec cet ordinateur.</translation>
    </message>
    <message>
        <source>%1 The job may have started, so it is kept in %2. Resubmit it if its tasks show as failed.</source>
        <translation>%1 Le job a peut-être démarré&#xa0;; il est donc conservé dans %2. Renvoyez-le si ses tâches apparaissent en échec.</translation>
    </message>
    <message>
        <source>The study has nothing to train, so no job was sent.</source>
        <translation>L&apos;étude n&apos;a rien à entraîner&#xa0;; aucun job n&apos;a été envoyé.</translation>
    </message>
    <message>
        <source>%1: is not a job&apos;s folder, or cannot be reached: it has no job.json.</source>
        <translation>%1: n&apos;est pas un dossier de job, ou est inaccessible&#xa0;: il n&apos;a pas de job.json.</translation>
    </message>
    <message>
        <source>%1: this job was sent by a newer Fedprint.</source>
        <translation>%1: ce job a été envoyé par un Fedprint plus récent.</translation>
    </message>
    <message>
        <source>%1: its job.json is damaged.</source>
        <translation>%1: son job.json est endommagé.</translation>
    </message>
    <message>
        <source>%1: another program is resubmitting this job, or its folder cannot be written.</source>
        <translation>%1: un autre programme renvoie ce job, ou son dossier n&apos;est pas accessible en écriture.</translation>
    </message>
    <message>
        <source>--shard: must be I/N, with I from 1 to N and N at most %1, not &quot;%2&quot;.</source>
        <translation>--shard: doit être I/N, avec I de 1 à N et N d&apos;au plus %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1: is part of another study: the two have no run in common.</source>
        <translation>%1: appartient à une autre étude&#xa0;: les deux n&apos;ont aucune exécution commune.</translation>
    </message>
    <message>
        <source>Files whose scenarios differ, so that only their runs were taken: %1 (the first is %2).</source>
        <translation>Fichiers aux scénarios différents, dont seules les exécutions ont été reprises&#xa0;: %1 (le premier est %2).</translation>
    </message>
    <message>
        <source>Runs left out because no scenario asks for them: %1.</source>
        <translation>Exécutions omises car aucun scénario ne les demande&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Runs found twice with different numbers, as another processor or version may give: %1. The first of each was kept.</source>
        <translation>Exécutions trouvées en double avec des valeurs différentes, ce que peut causer un autre processeur ou une autre version&#xa0;: %1. La première de chacune a été gardée.</translation>
    </message>
    <message>
        <source>%1 gave no answer.</source>
        <translation>%1 n&apos;a pas répondu.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: Slurm cannot write logs to a path with a backslash.</source>
        <translation>%1: Slurm ne peut pas écrire de journaux dans un chemin contenant une barre oblique inverse.</translation>
    </message>
    <message>
        <source>the server sent far more than the file should hold</source>
        <translation>le serveur a envoyé bien plus que la taille attendue du fichier</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2)</source>
        <translation>impossible d&apos;écrire %1 (%2)</translation>
    </message>
    <message>
        <source>its checksum is not the published one, so it was discarded</source>
        <translation>sa somme de contrôle n&apos;est pas celle publiée, il a donc été rejeté</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2.</source>
        <translation>%1 n&apos;a pas pu être téléchargé&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>Impossible d&apos;écrire %1.</translation>
    </message>
    <message>
        <source>Another copy of Fedprint is working on %1.</source>
        <translation>Une autre instance de Fedprint travaille sur %1.</translation>
    </message>
    <message>
        <source>%1 is not a safetensors file of ResNet-18.</source>
        <translation>%1 n&apos;est pas un fichier safetensors de ResNet-18.</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>il se termine trop tôt</translation>
    </message>
    <message>
        <source>These are not the weights of %1, so results will differ.</source>
        <translation>Ce ne sont pas les poids de %1&#xa0;; les résultats seront donc différents.</translation>
    </message>
    <message>
        <source>The copy holds %1 samples; the published set has %2.</source>
        <translation>La copie contient %1 échantillons&#xa0;; le jeu publié en a %2.</translation>
    </message>
    <message>
        <source>%1 is not published as files to download. Prepare it with its own scripts, then give the folder: fedprint-cli datasets get %1 --from FOLDER</source>
        <translation>%1 n&apos;est pas publié en fichiers téléchargeables. Préparez-le avec ses propres scripts, puis indiquez le dossier&#xa0;: fedprint-cli datasets get %1 --from DOSSIER</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 n&apos;existe pas.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>Impossible de supprimer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 images, %2 classes</source>
        <translation>%1 images, %2 classes</translation>
    </message>
    <message>
        <source>ImageNet weights</source>
        <translation>Poids ImageNet</translation>
    </message>
    <message>
        <source>Pre-trained ResNet-18</source>
        <translation>ResNet-18 préentraîné</translation>
    </message>
    <message>
        <source>%1: the store has no such item. There are: %2.</source>
        <translation>%1: le dépôt ne contient pas cet élément. Il existe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 samples, %2 classes; estimates only</source>
        <translation>%1 échantillons, %2 classes&#xa0;; estimations seulement</translation>
    </message>
    <message>
        <source>%1 samples, %2 classes</source>
        <translation>%1 échantillons, %2 classes</translation>
    </message>
    <message>
        <source>None (from scratch)</source>
        <translation>Aucun (à partir de zéro)</translation>
    </message>
    <message>
        <source>Give a country or its code.</source>
        <translation>Indiquez un pays ou son code.</translation>
    </message>
    <message>
        <source>The catalogue has no power for &quot;%1&quot;. Give its power.</source>
        <translation>Le catalogue n&apos;a pas de puissance pour «&#xa0;%1&#xa0;». Indiquez-la.</translation>
    </message>
    <message>
        <source>Correct it, or give its power.</source>
        <translation>Corrigez-le ou indiquez sa puissance.</translation>
    </message>
    <message>
        <source>%1 lists %2 sites, and a fleet can have %3 groups. Merge like sites into one row with a count.</source>
        <translation>%1 liste %2 sites, et un parc peut avoir %3 groupes. Fusionnez les sites semblables en une ligne avec un effectif.</translation>
    </message>
    <message>
        <source>%1 lists no clients: every count or share is 0.</source>
        <translation>%1 ne liste aucun client&#xa0;: tous les effectifs ou parts valent 0.</translation>
    </message>
    <message>
        <source>The trial run ended before it could be timed.</source>
        <translation>L&apos;essai s&apos;est terminé avant de pouvoir être chronométré.</translation>
    </message>
    <message>
        <source>The power of &quot;%1&quot; cannot be read, and is not in the catalogue.</source>
        <translation>La puissance de «&#xa0;%1&#xa0;» est illisible et ne figure pas dans le catalogue.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a location in the catalogue.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un lieu du catalogue.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>Puissance au repos</translation>
    </message>
    <message>
        <source>Training speed</source>
        <translation>Vitesse d&apos;entraînement</translation>
    </message>
    <message>
        <source>Overhead of a step</source>
        <translation>Surcoût d&apos;un pas</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Durée de vie</translation>
    </message>
    <message>
        <source>years</source>
        <translation>ans</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Efficacité</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Time for a sample (%1, %2 px)</source>
        <translation>Temps par échantillon (%1, %2 px)</translation>
    </message>
    <message>
        <source>Grid intensity</source>
        <translation>Intensité carbone</translation>
    </message>
    <message>
        <source>Intensity at %1:00 UTC</source>
        <translation>Intensité à %1:00 UTC</translation>
    </message>
    <message>
        <source>× the mean</source>
        <translation>× la moyenne</translation>
    </message>
    <message>
        <source>%1: cannot be written.</source>
        <translation>%1: écriture impossible.</translation>
    </message>
    <message>
        <source>%1, %2 clients, %3</source>
        <translation>%1, %2 clients, %3</translation>
    </message>
    <message>
        <source>%1 on %2, %3, seed %4</source>
        <translation>%1 sur %2, %3, graine %4</translation>
    </message>
    <message>
        <source>--limit: must be a size such as 500MB or 20GB, up to 1000TB, not &quot;%1&quot;.</source>
        <translation>--limit: doit être une taille comme 500MB ou 20GB, jusqu&apos;à 1000TB, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Federated</source>
        <translation>Fédéré</translation>
    </message>
    <message>
        <source>Centralised</source>
        <translation>Centralisé</translation>
    </message>
    <message>
        <source>Each site alone</source>
        <translation>Chaque site seul</translation>
    </message>
    <message>
        <source>%1: a sweep needs at least one value.</source>
        <translation>%1: un balayage exige au moins une valeur.</translation>
    </message>
    <message>
        <source>%1: is given twice.</source>
        <translation>%1: est indiqué deux fois.</translation>
    </message>
    <message>
        <source>it is damaged, or is another kind of file: %1</source>
        <translation>il est endommagé ou d&apos;un autre type&#xa0;: %1</translation>
    </message>
    <message>
        <source>its nesting is deeper than the limit of %1 levels.</source>
        <translation>son imbrication dépasse la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>%1: this is a folder, not a file.</source>
        <translation>%1: c&apos;est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2.</source>
        <translation>%1: lecture impossible&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2 MB.</source>
        <translation>%1: dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>%1: the folder cannot be created: %2.</source>
        <translation>%1: impossible de créer le dossier&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it must be a map of fields.</source>
        <translation>ce doit être un dictionnaire de champs.</translation>
    </message>
    <message>
        <source>%1: there is no such field.</source>
        <translation>%1: ce champ n&apos;existe pas.</translation>
    </message>
    <message>
        <source>%1: must be a list.</source>
        <translation>%1: doit être une liste.</translation>
    </message>
    <message>
        <source>%1: must be a whole number below %2.</source>
        <translation>%1: doit être un entier inférieur à %2.</translation>
    </message>
    <message>
        <source>%1: is swept twice.</source>
        <translation>%1: est balayé deux fois.</translation>
    </message>
    <message>
        <source>%1: is damaged: %2</source>
        <translation>%1: est endommagé&#xa0;: %2</translation>
    </message>
    <message>
        <source>this is not a Fedprint study.</source>
        <translation>ce n&apos;est pas une étude Fedprint.</translation>
    </message>
    <message>
        <source>version: must be a whole number from 1.</source>
        <translation>version: doit être un entier à partir de 1.</translation>
    </message>
    <message>
        <source>its format version is %1, and this Fedprint reads up to version %2. Open it with a newer Fedprint.</source>
        <translation>son format est en version %1, et ce Fedprint lit jusqu&apos;à la version %2. Ouvrez-le avec un Fedprint plus récent.</translation>
    </message>
    <message>
        <source>trace %1</source>
        <translation>trace %1</translation>
    </message>
    <message>
        <source>scenario %1</source>
        <translation>scénario %1</translation>
    </message>
    <message>
        <source>scenarios: a study needs at least one.</source>
        <translation>scenarios: une étude en exige au moins un.</translation>
    </message>
    <message>
        <source>scenarios: together they have %1 cases, and the limit for a study is %2.</source>
        <translation>scenarios: ils totalisent %1 cas, et la limite d&apos;une étude est de %2.</translation>
    </message>
    <message>
        <source>The study is larger than the limit of %1 MB. Remove some of its scenarios.</source>
        <translation>L&apos;étude dépasse la limite de %1 Mo. Supprimez certains de ses scénarios.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>le fichier est vide.</translation>
    </message>
    <message>
        <source>this is not a Fedprint study, or it is damaged: %1</source>
        <translation>ce n&apos;est pas une étude Fedprint, ou elle est endommagée&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: there is no such example. There are: %2.</source>
        <translation>%1: cet exemple n&apos;existe pas. Il existe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>%1: write a range as 1..10 or 0.2..1 by 0.2, rising by at least one step.</source>
        <translation>%1: écrivez une plage sous la forme 1..10 ou 0.2..1 by 0.2, croissant d&apos;au moins un pas.</translation>
    </message>
    <message>
        <source>%1: a sweep can have at most %2 cases.</source>
        <translation>%1: un balayage compte au plus %2 cas.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Fédération</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Matériel</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Data centre</source>
        <translation>Centre de données</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Accounting</source>
        <translation>Comptabilité</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiance</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Trust metrics</source>
        <translation>Métriques de confiance</translation>
    </message>
    <message>
        <source>Trust pillars</source>
        <translation>Piliers de confiance</translation>
    </message>
    <message>
        <source>--table: must be one of %1, not &quot;%2&quot;.</source>
        <translation>--table: doit être l&apos;une des valeurs %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A comparison needs two scenarios, or a sweep.</source>
        <translation>Une comparaison exige deux scénarios ou un balayage.</translation>
    </message>
    <message>
        <source>No scenario is named &quot;%1&quot;. There are: %2.</source>
        <translation>Aucun scénario ne s&apos;appelle «&#xa0;%1&#xa0;». Il existe&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Server grid</source>
        <translation>Intensité carbone du serveur</translation>
    </message>
    <message>
        <source>Network energy</source>
        <translation>Énergie réseau</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>Taille du modèle</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>paramètres</translation>
    </message>
    <message>
        <source>training run</source>
        <translation>entraînement</translation>
    </message>
    <message>
        <source>smartphone charges</source>
        <translation>recharges de smartphone</translation>
    </message>
    <message>
        <source>km in a petrol car</source>
        <translation>km en voiture à essence</translation>
    </message>
    <message>
        <source>years of an urban tree&apos;s uptake</source>
        <translation>années d&apos;absorption d&apos;un arbre urbain</translation>
    </message>
    <message>
        <source>years of driving a petrol car</source>
        <translation>années de conduite d&apos;une voiture à essence</translation>
    </message>
    <message>
        <source>sweep: it can have at most %1 cases.</source>
        <translation>sweep: il compte au plus %1 cas.</translation>
    </message>
    <message>
        <source>Move the server to %1</source>
        <translation>Déplacer le serveur vers&#xa0;: %1</translation>
    </message>
    <message>
        <source>Use %1 for the server</source>
        <translation>Utiliser %1 pour le serveur</translation>
    </message>
    <message>
        <source>Use %1 in place of %2</source>
        <translation>Utiliser %1 au lieu de %2</translation>
    </message>
    <message>
        <source>Start at %1:00 UTC</source>
        <translation>Démarrer à %1:00 UTC</translation>
    </message>
    <message>
        <source>Retrain half as often</source>
        <translation>Réentraîner deux fois moins souvent</translation>
    </message>
    <message>
        <source>Favour low-carbon clients</source>
        <translation>Privilégier les clients bas carbone</translation>
    </message>
    <message>
        <source>training.source: a search trains its candidates, so it needs a simulated scenario.</source>
        <translation>training.source: une recherche entraîne ses candidats et exige donc un scénario simulé.</translation>
    </message>
    <message>
        <source>training.mode: a search needs a federated scenario.</source>
        <translation>training.mode: une recherche exige un scénario fédéré.</translation>
    </message>
    <message>
        <source>A search needs at least one number of clients per round, one number of local epochs and one strategy.</source>
        <translation>Une recherche exige au moins un nombre de clients par tour, un nombre d&apos;époques locales et une stratégie.</translation>
    </message>
    <message>
        <source>A search takes at most %1 candidates.</source>
        <translation>Une recherche accepte au plus %1 candidats.</translation>
    </message>
    <message>
        <source>Clients per round must be from 1 to training.clients, which is %1, not %2.</source>
        <translation>Les clients par tour doivent aller de 1 à training.clients, soit %1, et non %2.</translation>
    </message>
    <message>
        <source>Power, %1</source>
        <translation>Puissance, %1</translation>
    </message>
    <message>
        <source>Idle power, %1</source>
        <translation>Puissance au repos, %1</translation>
    </message>
    <message>
        <source>Training time, %1</source>
        <translation>Durée d&apos;entraînement, %1</translation>
    </message>
    <message>
        <source>Link speed, %1</source>
        <translation>Débit, %1</translation>
    </message>
    <message>
        <source>Grid, %1</source>
        <translation>Intensité carbone, %1</translation>
    </message>
    <message>
        <source>Embodied carbon, %1</source>
        <translation>Carbone intrinsèque, %1</translation>
    </message>
    <message>
        <source>Lifetime, %1</source>
        <translation>Durée de vie, %1</translation>
    </message>
    <message>
        <source>Router power</source>
        <translation>Puissance du routeur</translation>
    </message>
    <message>
        <source>%1 is not a text table. Save it as CSV.</source>
        <translation>%1 n&apos;est pas un tableau texte. Enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>%1, row %2: a quotation mark is never closed. The file may be cut short.</source>
        <translation>%1, ligne %2&#xa0;: un guillemet n&apos;est jamais fermé. Le fichier est peut-être tronqué.</translation>
    </message>
    <message>
        <source>%1, row %2 has %3 cells, but the header has %4. A cell that holds the separator, such as a decimal comma, must be in quotation marks.</source>
        <translation>%1&#xa0;: la ligne %2 a %3 cellules, mais l&apos;en-tête en a %4. Une cellule contenant le séparateur, comme une virgule décimale, doit être entre guillemets.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. Its columns are: %3.</source>
        <translation>%1 n&apos;a pas de colonne «&#xa0;%2&#xa0;». Ses colonnes sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1: «&#xa0;%2&#xa0;» n&apos;est pas un nombre.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; could mean %3 or %4. Write it without a thousands separator, or with one more decimal place.</source>
        <translation>%1: «&#xa0;%2&#xa0;» peut signifier %3 ou %4. Écrivez-le sans séparateur de milliers, ou avec une décimale de plus.</translation>
    </message>
    <message>
        <source>%1: a number is missing.</source>
        <translation>%1: il manque un nombre.</translation>
    </message>
    <message>
        <source>%1, row %2, column &quot;%3&quot;</source>
        <translation>%1, ligne %2, colonne «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1, ligne %2, colonne %3</translation>
    </message>
    <message>
        <source>Without estimate.flops_per_sample, 6 FLOPs a parameter are assumed.</source>
        <translation>Sans estimate.flops_per_sample, on suppose 6 FLOP par paramètre.</translation>
    </message>
    <message>
        <source>time used × embodied carbon ÷ lifetime</source>
        <translation>durée d&apos;usage × carbone intrinsèque ÷ durée de vie</translation>
    </message>
    <message>
        <source>Embodied carbon</source>
        <translation>Carbone intrinsèque</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Heure de la journée</translation>
    </message>
    <message>
        <source>data moved × energy per GB × grid intensity</source>
        <translation>données transférées × énergie par Go × intensité carbone</translation>
    </message>
    <message>
        <source>Energy per GB</source>
        <translation>Énergie par Go</translation>
    </message>
    <message>
        <source>data moved ÷ link speed × router power × grid intensity</source>
        <translation>données transférées ÷ débit × puissance du routeur × intensité carbone</translation>
    </message>
    <message>
        <source>Sustained speed</source>
        <translation>Vitesse soutenue</translation>
    </message>
    <message>
        <source>Time per round</source>
        <translation>Temps par tour</translation>
    </message>
    <message>
        <source>Time per sample</source>
        <translation>Temps par échantillon</translation>
    </message>
    <message>
        <source>Recorded round times</source>
        <translation>Durées de tour enregistrées</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>Durée d&apos;entraînement</translation>
    </message>
    <message>
        <source>Work per sample</source>
        <translation>Travail par échantillon</translation>
    </message>
    <message>
        <source>Overhead per step</source>
        <translation>Surcoût par pas</translation>
    </message>
    <message>
        <source>The power of %1 is an assumption.</source>
        <translation>La puissance de %1 est une hypothèse.</translation>
    </message>
    <message>
        <source>The speed of %1 is an assumption: enter a time per sample if you have one.</source>
        <translation>La vitesse de %1 est une hypothèse&#xa0;: saisissez un temps par échantillon si vous en avez un.</translation>
    </message>
    <message>
        <source>The embodied carbon of %1 is unknown and left out.</source>
        <translation>Le carbone intrinsèque de %1 est inconnu et omis.</translation>
    </message>
    <message>
        <source>No hourly profile, so the yearly mean: %1.</source>
        <translation>Pas de profil horaire, donc la moyenne annuelle&#xa0;: %1.</translation>
    </message>
    <message>
        <source>round_seconds fixes a round&apos;s time, which makes extra epochs and larger clients free: prefer seconds_per_sample.</source>
        <translation>round_seconds fixe la durée d&apos;un tour, ce qui rend gratuits les époques supplémentaires et les clients plus grands&#xa0;: préférez seconds_per_sample.</translation>
    </message>
    <message>
        <source>Your own timing does not grow with the extrapolated model: only its transfers do.</source>
        <translation>Votre chronométrage ne croît pas avec le modèle extrapolé&#xa0;: seuls ses transferts augmentent.</translation>
    </message>
    <message>
        <source>The network is left out.</source>
        <translation>Le réseau est omis.</translation>
    </message>
    <message>
        <source>The size of the raw data is unknown, so its upload is left out: set network.raw_data_gb.</source>
        <translation>La taille des données brutes est inconnue&#xa0;; leur envoi est donc omis&#xa0;: définissez network.raw_data_gb.</translation>
    </message>
    <message>
        <source>Too small a share to get a client: %1.</source>
        <translation>Part trop faible pour obtenir un client&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>Impossible de lire %1.</translation>
    </message>
    <message>
        <source>it cannot be unpacked</source>
        <translation>il ne peut pas être décompressé</translation>
    </message>
    <message>
        <source>it changed while it was being read</source>
        <translation>il a changé pendant sa lecture</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 classes.</source>
        <translation>%1 dépasse la limite de %2 classes.</translation>
    </message>
    <message>
        <source>%1 needs samples of at least two classes.</source>
        <translation>%1 doit contenir des échantillons d&apos;au moins deux classes.</translation>
    </message>
    <message>
        <source>%1 holds no dataset. Fedprint reads a folder of images for each of two or more classes, IDX, CIFAR binary, LEAF JSON, MedMNIST .npz and CSV tables.</source>
        <translation>%1 ne contient aucun jeu de données. Fedprint lit un dossier d&apos;images par classe (deux classes au moins), IDX, CIFAR binaire, LEAF JSON, MedMNIST .npz et les tableaux CSV.</translation>
    </message>
    <message>
        <source>Classes with only one sample: %1, such as &quot;%2&quot;.</source>
        <translation>Classes à un seul échantillon&#xa0;: %1, par exemple «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has too few samples of each class to keep some for testing.</source>
        <translation>%1 a trop peu d&apos;échantillons par classe pour en réserver au test.</translation>
    </message>
    <message>
        <source>The data was split 70/30 by class: %1 samples for training and %2 for testing.</source>
        <translation>Les données ont été réparties à 70/30 par classe&#xa0;: %1 échantillons pour l&apos;entraînement et %2 pour le test.</translation>
    </message>
    <message>
        <source>Missing values replaced by their column&apos;s mean: %1.</source>
        <translation>Valeurs manquantes remplacées par la moyenne de leur colonne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short: %2.</source>
        <translation>%1 est endommagé ou tronqué&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 would take %2 GB of memory, and the limit on this computer is %3 GB. A lower training.image_size or training.samples takes less.</source>
        <translation>%1 occuperait %2 Go de mémoire, et la limite sur cet ordinateur est de %3 Go. Réduisez training.image_size ou training.samples pour en utiliser moins.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translation>%1 dépasse la limite de %2 fichiers.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>il n&apos;a aucun pixel</translation>
    </message>
    <message>
        <source>%1 has %2 × %3 pixels, more than the limit of %4 megapixels.</source>
        <translation>%1 fait %2 × %3 pixels, au-delà de la limite de %4 mégapixels.</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG, BMP, TIFF, WebP, or binary PPM or PGM image</source>
        <translation>ce n&apos;est pas une image JPEG, PNG, BMP, TIFF, WebP, ni PPM ou PGM binaire</translation>
    </message>
    <message>
        <source>%1 has 16 bits a channel. Save it as PNG or TIFF.</source>
        <translation>%1 a 16 bits par canal. Enregistrez-le en PNG ou en TIFF.</translation>
    </message>
    <message>
        <source>its pixels cannot all be read</source>
        <translation>ses pixels ne sont pas tous lisibles</translation>
    </message>
    <message>
        <source>training.public_samples: a public set of %1 leaves none of the %2 training samples for the clients.</source>
        <translation>training.public_samples: un jeu public de %1 ne laisse aux clients aucun des %2 échantillons d&apos;entraînement.</translation>
    </message>
    <message>
        <source>training.min_samples: %1 clients with at least %2 samples each need %3 samples, but there are only %4.</source>
        <translation>training.min_samples: %1 clients d&apos;au moins %2 échantillons chacun exigent %3 échantillons, mais il n&apos;y en a que %4.</translation>
    </message>
    <message>
        <source>The split left %1 of %2 clients below the minimum of %3 samples, so they were topped up with %4 samples from the largest clients.</source>
        <translation>La répartition a laissé %1 clients sur %2 sous le minimum de %3 échantillons&#xa0;; ils ont été complétés par %4 échantillons des plus grands clients.</translation>
    </message>
    <message>
        <source>The data&apos;s %1 natural clients were dealt whole among %2 clients. Set training.clients to %1 for one each.</source>
        <translation>Les %1 clients naturels des données ont été distribués, sans être scindés, entre %2 clients. Fixez training.clients à %1 pour en avoir un chacun.</translation>
    </message>
    <message>
        <source>The data has only %1 natural clients for %2 clients. Set training.clients to %1 for one each.</source>
        <translation>Les données n&apos;ont que %1 clients naturels pour %2 clients. Fixez training.clients à %1 pour en avoir un chacun.</translation>
    </message>
    <message>
        <source>%1 of %2 clients hold no data and carry no weight in the average.</source>
        <translation>%1 clients sur %2 n&apos;ont pas de données et ne pèsent pas dans la moyenne.</translation>
    </message>
    <message>
        <source>it does not start as an IDX file of labels does</source>
        <translation>il ne commence pas comme un fichier IDX d&apos;étiquettes</translation>
    </message>
    <message>
        <source>it does not start as an IDX file of images does</source>
        <translation>il ne commence pas comme un fichier IDX d&apos;images</translation>
    </message>
    <message>
        <source>its header promises %1 bytes and it holds %2</source>
        <translation>son en-tête annonce %1 octets et il en contient %2</translation>
    </message>
    <message>
        <source>its images have %1 channels</source>
        <translation>ses images ont %1 canaux</translation>
    </message>
    <message>
        <source>it has %1 images for %2 labels</source>
        <translation>il a %1 images pour %2 étiquettes</translation>
    </message>
    <message>
        <source>its images differ in size from the training images</source>
        <translation>ses images n&apos;ont pas la taille des images d&apos;entraînement</translation>
    </message>
    <message>
        <source>%1 holds several datasets. Choose the folder of one.</source>
        <translation>%1 contient plusieurs jeux de données. Choisissez le dossier de l&apos;un d&apos;eux.</translation>
    </message>
    <message>
        <source>%1 is incomplete: %2 is missing.</source>
        <translation>%1 est incomplet&#xa0;: il manque %2.</translation>
    </message>
    <message>
        <source>its %1 bytes are not a whole number of %2-byte records</source>
        <translation>ses %1 octets ne font pas un nombre entier d&apos;enregistrements de %2 octets</translation>
    </message>
    <message>
        <source>it holds %1 of 10000 records</source>
        <translation>il contient %1 enregistrements sur 10000</translation>
    </message>
    <message>
        <source>%1 holds several IDX datasets. Choose a file of the one you want.</source>
        <translation>%1 contient plusieurs jeux de données IDX. Choisissez un fichier de celui que vous voulez.</translation>
    </message>
    <message>
        <source>%1 has no file of labels beside it.</source>
        <translation>%1 n&apos;est accompagné d&apos;aucun fichier d&apos;étiquettes.</translation>
    </message>
    <message>
        <source>%1 has no file of images beside it.</source>
        <translation>%1 n&apos;est accompagné d&apos;aucun fichier d&apos;images.</translation>
    </message>
    <message>
        <source>%1 is CIFAR&apos;s Python version. Use its binary version.</source>
        <translation>%1 est la version Python de CIFAR. Utilisez sa version binaire.</translation>
    </message>
    <message>
        <source>a record has the label %1</source>
        <translation>un enregistrement a l&apos;étiquette %1</translation>
    </message>
    <message>
        <source>%1 has no column to learn from besides its label.</source>
        <translation>%1 n&apos;a aucune colonne exploitable hormis son étiquette.</translation>
    </message>
    <message>
        <source>Rows left out, as they have no label: %1.</source>
        <translation>Lignes omises, faute d&apos;étiquette&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The validation images are not used.</source>
        <translation>Les images de validation ne sont pas utilisées.</translation>
    </message>
    <message>
        <source>The validation images serve as the test set.</source>
        <translation>Les images de validation servent de jeu de test.</translation>
    </message>
    <message>
        <source>its JSON breaks off at byte %1</source>
        <translation>son JSON s&apos;interrompt à l&apos;octet %1</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>son imbrication est trop profonde</translation>
    </message>
    <message>
        <source>its samples differ in length</source>
        <translation>ses échantillons sont de longueurs différentes</translation>
    </message>
    <message>
        <source>user %1 has %2 samples and %3 labels</source>
        <translation>l&apos;utilisateur %1 a %2 échantillons et %3 étiquettes</translation>
    </message>
    <message>
        <source>user %1 does not have the samples that are listed for it</source>
        <translation>l&apos;utilisateur %1 n&apos;a pas les échantillons annoncés pour lui</translation>
    </message>
    <message>
        <source>its NumPy header cannot be read</source>
        <translation>son en-tête NumPy est illisible</translation>
    </message>
    <message>
        <source>%1 holds values of type %2. Images must be uint8 and labels whole numbers.</source>
        <translation>%1 contient des valeurs de type %2. Les images doivent être en uint8 et les étiquettes des entiers.</translation>
    </message>
    <message>
        <source>%1 is in Fortran order. Save it through numpy.ascontiguousarray.</source>
        <translation>%1 est en ordre Fortran. Enregistrez-le via numpy.ascontiguousarray.</translation>
    </message>
    <message>
        <source>training.dataset: %1 can only be estimated (training.source=estimate). To train on a part of it, give the path of an image folder.</source>
        <translation>training.dataset: %1 ne peut être qu&apos;estimé (training.source=estimate). Pour entraîner sur une partie, indiquez le chemin d&apos;un dossier d&apos;images.</translation>
    </message>
    <message>
        <source>training.dataset: %1 is not on this computer. Install the package dataset-fashion-mnist, or get it from the Datasets window or with &quot;fedprint-cli datasets get %1&quot;.</source>
        <translation>training.dataset: %1 n&apos;est pas sur cet ordinateur. Installez le paquet dataset-fashion-mnist, ou obtenez-le dans la fenêtre Jeux de données ou avec «&#xa0;fedprint-cli datasets get %1&#xa0;».</translation>
    </message>
    <message>
        <source>training.dataset: %1 is not on this computer. Get it from the Datasets window or with &quot;fedprint-cli datasets get %1&quot;.</source>
        <translation>training.dataset: %1 n&apos;est pas sur cet ordinateur. Obtenez-le dans la fenêtre Jeux de données ou avec «&#xa0;fedprint-cli datasets get %1&#xa0;».</translation>
    </message>
    <message>
        <source>There is not enough memory for this run. Use fewer workers, clients or samples, or a smaller model.</source>
        <translation>Mémoire insuffisante pour cette exécution. Utilisez moins de threads, de clients ou d&apos;échantillons, ou un modèle plus petit.</translation>
    </message>
    <message>
        <source>Reading the dataset</source>
        <translation>Lecture du jeu de données</translation>
    </message>
    <message>
        <source>training.dataset: %1 has too few samples to train and test on.</source>
        <translation>training.dataset: %1 a trop peu d&apos;échantillons pour l&apos;entraînement et le test.</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Calcul des caractéristiques</translation>
    </message>
    <message>
        <source>Only the head was trained, on top of random layers: training.weights is none.</source>
        <translation>Seule la tête a été entraînée, sur des couches aléatoires&#xa0;: training.weights vaut none.</translation>
    </message>
    <message>
        <source>The model&apos;s outputs or gradients were not finite numbers.</source>
        <translation>Les sorties ou les gradients du modèle n&apos;étaient pas des nombres finis.</translation>
    </message>
    <message>
        <source>Measuring the model</source>
        <translation>Mesure du modèle</translation>
    </message>
    <message>
        <source>No training sample reached the model.</source>
        <translation>Aucun échantillon d&apos;entraînement n&apos;a atteint le modèle.</translation>
    </message>
    <message>
        <source>Not measured: training.probing is set to never.</source>
        <translation>Non mesuré&#xa0;: training.probing vaut never.</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>Échec de LibTorch&#xa0;: %1</translation>
    </message>
    <message>
        <source>Updates lost to drop-outs or the deadline: %1 of %2.</source>
        <translation>Mises à jour perdues par abandon ou hors délai&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Rounds in which no update arrived, so that the model stayed as it was: %1 of %2.</source>
        <translation>Tours sans aucune mise à jour reçue, laissant le modèle inchangé&#xa0;: %1 sur %2.</translation>
    </message>
    <message>
        <source>Training diverged in round %1: the loss stopped being a finite number. A lower learning rate may help.</source>
        <translation>L&apos;entraînement a divergé au tour %1&#xa0;: la perte n&apos;est plus un nombre fini. Un taux d&apos;apprentissage plus faible peut aider.</translation>
    </message>
    <message>
        <source>Samples left out because each is its client&apos;s only one, and batch normalisation needs two: %1.</source>
        <translation>Échantillons omis car chacun est le seul de son client, alors que la normalisation par lots en exige deux&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Differential privacy used a noise multiplier of %1.</source>
        <translation>La confidentialité différentielle a utilisé un multiplicateur de bruit de %1.</translation>
    </message>
    <message>
        <source>Training diverged, so there is no model to measure.</source>
        <translation>L&apos;entraînement a divergé&#xa0;; il n&apos;y a donc pas de modèle à mesurer.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>il est illisible</translation>
    </message>
    <message>
        <source>it is not a safetensors file</source>
        <translation>ce n&apos;est pas un fichier safetensors</translation>
    </message>
    <message>
        <source>training.weights: %1 cannot be used: %2.</source>
        <translation>training.weights: %1 est inutilisable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is stored as %2, which is not supported</source>
        <translation>%1 est stocké en %2, ce qui n&apos;est pas pris en charge</translation>
    </message>
    <message>
        <source>it is damaged or cut short at %1</source>
        <translation>il est endommagé ou tronqué à %1</translation>
    </message>
    <message>
        <source>%1 holds a value that is not a finite number</source>
        <translation>%1 contient une valeur qui n&apos;est pas un nombre fini</translation>
    </message>
    <message>
        <source>its header is damaged</source>
        <translation>son en-tête est endommagé</translation>
    </message>
    <message>
        <source>Choose at least one run.</source>
        <translation>Choisissez au moins une exécution.</translation>
    </message>
    <message>
        <source>The scenario has no group %1.</source>
        <translation>Le scénario n&apos;a pas de groupe %1.</translation>
    </message>
    <message>
        <source>The chosen runs took no time or no energy, so they give no power.</source>
        <translation>Les exécutions choisies ont une durée ou une énergie nulle et ne donnent donc pas de puissance.</translation>
    </message>
    <message>
        <source>The runs must have trained on at least one sample.</source>
        <translation>Les exécutions doivent avoir traité au moins un échantillon.</translation>
    </message>
    <message>
        <source>CodeCarbon emissions</source>
        <translation>émissions CodeCarbon</translation>
    </message>
    <message>
        <source>%1 has CodeCarbon&apos;s columns, but no runs.</source>
        <translation>%1 a les colonnes de CodeCarbon, mais aucune exécution.</translation>
    </message>
    <message>
        <source>%1 has no whole row with a duration, emissions and energy (rows %2).</source>
        <translation>%1 n&apos;a aucune ligne complète avec durée, émissions et énergie (lignes %2).</translation>
    </message>
    <message>
        <source>Runs placed in Quebec, Canada: %1 of %2. CodeCarbon records that when it cannot locate the machine, so their emissions may be 200 times too low. Their energy and time still hold.</source>
        <translation>Exécutions situées au Québec (Canada)&#xa0;: %1 sur %2. CodeCarbon indique ce lieu quand il ne peut pas localiser la machine&#xa0;; leurs émissions peuvent donc être 200 fois trop basses. Leur énergie et leur durée restent valables.</translation>
    </message>
    <message>
        <source>A processor power of exactly 42.5 W is CodeCarbon&apos;s guess for a processor that it does not know, not a measurement.</source>
        <translation>Une puissance de processeur d&apos;exactement 42,5 W est la supposition de CodeCarbon pour un processeur inconnu, et non une mesure.</translation>
    </message>
    <message>
        <source>A round has at least one step.</source>
        <translation>Un tour compte au moins un pas.</translation>
    </message>
    <message>
        <source>The imported file holds no accuracy.</source>
        <translation>Le fichier importé ne contient pas d&apos;exactitude.</translation>
    </message>
    <message>
        <source>training.rounds: the imported run has only %1.</source>
        <translation>training.rounds: l&apos;exécution importée n&apos;en a que %1.</translation>
    </message>
    <message>
        <source>Where a round is listed more than once (%1 rows), its last row counts.</source>
        <translation>Quand un tour figure plusieurs fois (%1 lignes), sa dernière ligne compte.</translation>
    </message>
    <message>
        <source>No column numbers the rounds, so each row is taken as one round.</source>
        <translation>Aucune colonne ne numérote les tours&#xa0;; chaque ligne compte donc pour un tour.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; as accuracy</source>
        <translation>«&#xa0;%1&#xa0;» comme exactitude</translation>
    </message>
    <message>
        <source>&quot;%1&quot; as loss</source>
        <translation>«&#xa0;%1&#xa0;» comme perte</translation>
    </message>
    <message>
        <source>The file does not say what it measures. Taken: %1.</source>
        <translation>Le fichier ne dit pas ce qu&apos;il mesure. Retenu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is a Weights &amp; Biases table of runs, which holds no learning curve. Export a chart&apos;s data instead.</source>
        <translation>%1 est un tableau d&apos;exécutions Weights &amp; Biases, sans courbe d&apos;apprentissage. Exportez plutôt les données d&apos;un graphique.</translation>
    </message>
    <message>
        <source>TensorBoard export</source>
        <translation>export TensorBoard</translation>
    </message>
    <message>
        <source>Weights &amp; Biases chart</source>
        <translation>graphique Weights &amp; Biases</translation>
    </message>
    <message>
        <source>table of rounds</source>
        <translation>tableau de tours</translation>
    </message>
    <message>
        <source>FederatedScope log</source>
        <translation>journal FederatedScope</translation>
    </message>
    <message>
        <source>Flower log</source>
        <translation>journal Flower</translation>
    </message>
    <message>
        <source>A run in this log has no closing summary; its rounds so far were read.</source>
        <translation>Une exécution de ce journal n&apos;a pas de résumé final&#xa0;; ses tours déjà présents ont été lus.</translation>
    </message>
    <message>
        <source>%1: %2 is not an intensity from 0 to %3 g/kWh.</source>
        <translation>%1: %2 n&apos;est pas une intensité de 0 à %3 g/kWh.</translation>
    </message>
    <message>
        <source>Electricity Maps export</source>
        <translation>export Electricity Maps</translation>
    </message>
    <message>
        <source>table of intensities</source>
        <translation>tableau d&apos;intensités</translation>
    </message>
    <message>
        <source>%1 has no column of times, such as 2024-01-31 13:00.</source>
        <translation>%1 n&apos;a pas de colonne de dates, comme 2024-01-31 13:00.</translation>
    </message>
    <message>
        <source>The offset from UTC must be from -14 to 14 hours.</source>
        <translation>Le décalage par rapport à UTC doit être de -14 à 14 heures.</translation>
    </message>
    <message>
        <source>%1 has times, but no column of intensities.</source>
        <translation>%1 a des dates, mais pas de colonne d&apos;intensités.</translation>
    </message>
    <message>
        <source>Rows without a reading were skipped: %1.</source>
        <translation>Lignes sans relevé ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The times name no zone, and are taken as UTC.</source>
        <translation>Les heures n&apos;indiquent pas de fuseau et sont lues en UTC.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not cover every hour of the day, so only its mean is used.</source>
        <translation>«&#xa0;%1&#xa0;» ne couvre pas toutes les heures de la journée&#xa0;; seule sa moyenne est utilisée.</translation>
    </message>
    <message>
        <source>%1 is not a file that Fedprint can import. It reads Flower and FederatedScope logs, CodeCarbon&apos;s emissions.csv, and tables whose headings name a round and an accuracy, a country or hardware, or a time and an intensity. Its headings are: %2.</source>
        <translation>%1 n&apos;est pas un fichier que Fedprint peut importer. Il lit les journaux Flower et FederatedScope, le fichier emissions.csv de CodeCarbon et les tableaux dont les en-têtes nomment un tour et une exactitude, un pays ou un matériel, ou une date et une intensité. Ses en-têtes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has a row of headings, but no rows below it.</source>
        <translation>%1 a une ligne d&apos;en-têtes, mais aucune ligne en dessous.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Try again later.</source>
        <translation>%1 a reçu trop de requêtes. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>%1 answered with status %2. %3</source>
        <translation>%1 a répondu avec le code %2. %3</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be read. A proxy may be in the way.</source>
        <translation>%1 a renvoyé une réponse illisible. Un proxy est peut-être en cause.</translation>
    </message>
    <message>
        <source>%1 gave a reading without its time.</source>
        <translation>%1 a renvoyé un relevé sans date.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Electricity Maps has no recent figure for zone %1.</source>
        <translation>Electricity Maps n&apos;a pas de valeur récente pour la zone %1.</translation>
    </message>
    <message>
        <source>Your token is good, but your Electricity Maps plan does not cover this request for zone %1. A free plan may have only one zone.</source>
        <translation>Votre jeton est valide, mais votre offre Electricity Maps ne couvre pas cette requête pour la zone %1. Une offre gratuite peut se limiter à une zone.</translation>
    </message>
    <message>
        <source>Electricity Maps did not accept the token. Check it, or wait if you have made many requests.</source>
        <translation>Electricity Maps a refusé le jeton. Vérifiez-le, ou patientez si vous avez fait beaucoup de requêtes.</translation>
    </message>
    <message>
        <source>Electricity Maps answered for zone %1, not %2. Check the zone&apos;s code.</source>
        <translation>Electricity Maps a répondu pour la zone %1, et non %2. Vérifiez le code de la zone.</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>direct</translation>
    </message>
    <message>
        <source>life-cycle</source>
        <translation>cycle de vie</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, estimation</translation>
    </message>
    <message>
        <source>%1 has no figure just now.</source>
        <translation>%1 n&apos;a pas de valeur pour l&apos;instant.</translation>
    </message>
    <message>
        <source>CO₂ from generation only</source>
        <translation>CO₂ de la production seule</translation>
    </message>
    <message>
        <source>%1, forecast</source>
        <translation>%1, prévision</translation>
    </message>
    <message>
        <source>%1 has no metric &quot;%2&quot;. It has: %3.</source>
        <translation>%1 n&apos;a pas de métrique «&#xa0;%2&#xa0;». Il a&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 (%2) holds no accuracy and no loss for any round.</source>
        <translation>%1 (%2) ne contient ni exactitude ni perte pour aucun tour.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un entier</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not %3.</source>
        <translation>%1: «&#xa0;%2&#xa0;» n&apos;est pas %3.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un nombre de %1 à %2</translation>
    </message>
    <message>
        <source>site list</source>
        <translation>liste de sites</translation>
    </message>
    <message>
        <source>%1 is no site list: its first row must name a column Country, IP or Hardware. It may also name Site, Count, PUE and Power.</source>
        <translation>%1 n&apos;est pas une liste de sites&#xa0;: sa première ligne doit nommer une colonne Country, IP ou Hardware. Elle peut aussi nommer Site, Count, PUE et Power.</translation>
    </message>
    <message>
        <source>%1 lists no sites.</source>
        <translation>%1 ne liste aucun site.</translation>
    </message>
    <message>
        <source>Network model</source>
        <translation>Modèle de réseau</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omis</translation>
    </message>
    <message>
        <source>Router power × transfer time</source>
        <translation>Puissance du routeur × durée de transfert</translation>
    </message>
    <message>
        <source>Fixed line (Aslan et al., projected to 2020)</source>
        <translation>Ligne fixe (Aslan et al., projection 2020)</translation>
    </message>
    <message>
        <source>Sustainable Web Design v4 (2024)</source>
        <translation>Sustainable Web Design v4 (2024)</translation>
    </message>
    <message>
        <source>Qiu et al.&apos;s Eq. 1, for uploads only (a 2012 figure)</source>
        <translation>Éq. 1 de Qiu et al., envois seuls (valeur de 2012)</translation>
    </message>
    <message>
        <source>What a client&apos;s router draws during a transfer. The default is an assumption.</source>
        <translation>Ce que consomme le routeur d&apos;un client pendant un transfert. La valeur par défaut est une hypothèse.</translation>
    </message>
    <message>
        <source>Transfers counted</source>
        <translation>Transferts comptés</translation>
    </message>
    <message>
        <source>Whether the model&apos;s download counts as well as the upload.</source>
        <translation>Indique si la réception du modèle compte en plus de son envoi.</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Dans les deux sens</translation>
    </message>
    <message>
        <source>Upload only</source>
        <translation>Envoi seul</translation>
    </message>
    <message>
        <source>Raw data uploaded</source>
        <translation>Données brutes envoyées</translation>
    </message>
    <message>
        <source>Network range</source>
        <translation>Plage du réseau</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Périmètre</translation>
    </message>
    <message>
        <source>Compute is training alone; operational adds waiting and the server; life cycle adds manufacture.</source>
        <translation>Calcul&#xa0;: l&apos;entraînement seul&#xa0;; opérationnel ajoute l&apos;attente et le serveur&#xa0;; cycle de vie ajoute la fabrication.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Calcul</translation>
    </message>
    <message>
        <source>Operational</source>
        <translation>Opérationnel</translation>
    </message>
    <message>
        <source>Life cycle</source>
        <translation>Cycle de vie</translation>
    </message>
    <message>
        <source>Read result at</source>
        <translation>Lire le résultat à</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>Best round</source>
        <translation>Meilleur tour</translation>
    </message>
    <message>
        <source>Carbon budget</source>
        <translation>Budget carbone</translation>
    </message>
    <message>
        <source>fraction</source>
        <translation>fraction</translation>
    </message>
    <message>
        <source>The result is read at the last round that stays within this amount.</source>
        <translation>Le résultat est lu au dernier tour qui reste dans ce budget.</translation>
    </message>
    <message>
        <source>Send final model to all</source>
        <translation>Modèle final envoyé à tous</translation>
    </message>
    <message>
        <source>After the last round, every client downloads the model and tests it on its share.</source>
        <translation>Après le dernier tour, chaque client télécharge le modèle et le teste sur sa part.</translation>
    </message>
    <message>
        <source>Start hour</source>
        <translation>Heure de début</translation>
    </message>
    <message>
        <source>Follows each grid&apos;s hourly profile from this hour. Empty: the yearly mean.</source>
        <translation>Suit le profil horaire de chaque réseau électrique à partir de cette heure. Vide&#xa0;: la moyenne annuelle.</translation>
    </message>
    <message>
        <source>h UTC</source>
        <translation>h UTC</translation>
    </message>
    <message>
        <source>SCI unit</source>
        <translation>Unité SCI</translation>
    </message>
    <message>
        <source>What Software Carbon Intensity is stated for, such as a patient. Empty: a training run.</source>
        <translation>Ce à quoi la Software Carbon Intensity est rapportée, par exemple un patient. Vide&#xa0;: un entraînement.</translation>
    </message>
    <message>
        <source>SCI units per run</source>
        <translation>Unités SCI par exécution</translation>
    </message>
    <message>
        <source>How many of those units one training run serves.</source>
        <translation>Le nombre de ces unités que sert un entraînement.</translation>
    </message>
    <message>
        <source>Runs per year</source>
        <translation>Exécutions par an</translation>
    </message>
    <message>
        <source>Extrapolate: clients</source>
        <translation>Extrapoler&#xa0;: clients</translation>
    </message>
    <message>
        <source>Extrapolate: per round</source>
        <translation>Extrapoler&#xa0;: par tour</translation>
    </message>
    <message>
        <source>How many of that fleet train in a round. Empty: the same share as in the run.</source>
        <translation>Le nombre de clients de ce parc qui entraînent par tour. Vide&#xa0;: la même part que dans l&apos;exécution.</translation>
    </message>
    <message>
        <source>Extrapolate: samples</source>
        <translation>Extrapoler&#xa0;: échantillons</translation>
    </message>
    <message>
        <source>Extrapolate: parameters</source>
        <translation>Extrapoler&#xa0;: paramètres</translation>
    </message>
    <message>
        <source>Extrapolate: FLOPs</source>
        <translation>Extrapoler&#xa0;: FLOP</translation>
    </message>
    <message>
        <source>That model&apos;s work to train on one sample. Empty: in proportion to its parameters.</source>
        <translation>Le travail d&apos;entraînement de ce modèle sur un échantillon. Vide&#xa0;: proportionnel à ses paramètres.</translation>
    </message>
    <message>
        <source>Expected accuracy</source>
        <translation>Exactitude attendue</translation>
    </message>
    <message>
        <source>Your own figure: nothing is trained. Findings say that it was typed in.</source>
        <translation>Votre propre valeur&#xa0;: rien n&apos;est entraîné. Les constats précisent qu&apos;elle a été saisie.</translation>
    </message>
    <message>
        <source>Samples per client</source>
        <translation>Échantillons par client</translation>
    </message>
    <message>
        <source>Empty: the dataset divided evenly. Centralised training takes this many from each client.</source>
        <translation>Vide&#xa0;: le jeu de données à parts égales. L&apos;entraînement centralisé en prend autant à chaque client.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>FLOPs per sample</source>
        <translation>FLOP par échantillon</translation>
    </message>
    <message>
        <source>%1 has an unknown value</source>
        <translation>%1 a une valeur inconnue</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 est hors plage</translation>
    </message>
    <message>
        <source>The stored figures for %1 &quot;%2&quot; are damaged: %3.</source>
        <translation>Les valeurs stockées pour %1 «&#xa0;%2&#xa0;» sont endommagées&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The stored figures for %1 are damaged.</source>
        <translation>Les valeurs stockées pour %1 sont endommagées.</translation>
    </message>
    <message>
        <source>%1: there is no such setting.</source>
        <translation>%1: ce réglage n&apos;existe pas.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1: must be %2, not &quot;%3&quot;.</source>
        <translation>%1: doit être %2, et non «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1: there is no such group; the fleet has %2.</source>
        <translation>%1: ce groupe n&apos;existe pas&#xa0;; le parc en a %2.</translation>
    </message>
    <message>
        <source>clients: a fleet can have at most %1 groups.</source>
        <translation>clients: un parc compte au plus %1 groupes.</translation>
    </message>
    <message>
        <source>written with a decimal point and no commas</source>
        <translation>écrit avec un point décimal et sans virgule</translation>
    </message>
    <message>
        <source>training.source: this scenario holds no imported or published run. Choose simulate or estimate.</source>
        <translation>training.source: ce scénario ne contient aucune exécution importée ou publiée. Choisissez simulate ou estimate.</translation>
    </message>
    <message>
        <source>%1: must be a single value.</source>
        <translation>%1: doit être une valeur unique.</translation>
    </message>
    <message>
        <source>settings: must be a map from keys to values.</source>
        <translation>settings: doit être un dictionnaire de clés et de valeurs.</translation>
    </message>
    <message>
        <source>hourly_g_per_kwh: &quot;%1&quot; is not an intensity from 0 to %2 g/kWh.</source>
        <translation>hourly_g_per_kwh: «&#xa0;%1&#xa0;» n&apos;est pas une intensité de 0 à %2 g/kWh.</translation>
    </message>
    <message>
        <source>hourly_g_per_kwh needs 24 numbers, one for each hour, not %1.</source>
        <translation>hourly_g_per_kwh exige 24 nombres, un par heure, et non %1.</translation>
    </message>
    <message>
        <source>A catalogue name. For a device that is not listed, type its name and give its power.</source>
        <translation>Un nom du catalogue. Pour un appareil absent de la liste, saisissez son nom et indiquez sa puissance.</translation>
    </message>
    <message>
        <source>Site name</source>
        <translation>Nom du site</translation>
    </message>
    <message>
        <source>What bills and the ledger call this site.</source>
        <translation>Le nom de ce site dans les bilans et le registre.</translation>
    </message>
    <message>
        <source>Share of clients</source>
        <translation>Part des clients</translation>
    </message>
    <message>
        <source>Relative to the other groups: a count, a fraction or a percentage. The server ignores it.</source>
        <translation>Relative aux autres groupes&#xa0;: un effectif, une fraction ou un pourcentage. Le serveur l&apos;ignore.</translation>
    </message>
    <message>
        <source>Your own timing of training on one sample. It replaces the modelled speed.</source>
        <translation>Votre chronométrage de l&apos;entraînement sur un échantillon. Il remplace la vitesse modélisée.</translation>
    </message>
    <message>
        <source>Fixes a round&apos;s training time whatever the work, so extra epochs cost nothing.</source>
        <translation>Fixe la durée d&apos;entraînement d&apos;un tour quel que soit le travail&#xa0;; les époques supplémentaires ne coûtent donc rien.</translation>
    </message>
    <message>
        <source>How fast one client sends and receives the model. The server ignores it.</source>
        <translation>La vitesse à laquelle un client envoie et reçoit le modèle. Le serveur l&apos;ignore.</translation>
    </message>
    <message>
        <source>The time over which embodied carbon is spread.</source>
        <translation>La durée sur laquelle le carbone intrinsèque est amorti.</translation>
    </message>
    <message>
        <source>PassMark score for each watt of rated power. Only the trust score uses it.</source>
        <translation>Score PassMark par watt de puissance nominale. Seul le score de confiance l&apos;utilise.</translation>
    </message>
    <message>
        <source>mark/W</source>
        <translation>score/W</translation>
    </message>
    <message>
        <source>Power range</source>
        <translation>Plage de puissance</translation>
    </message>
    <message>
        <source>How far off the power may be. Empty: the catalogue&apos;s range, or none for your own figure.</source>
        <translation>L&apos;erreur possible sur la puissance. Vide&#xa0;: la plage du catalogue, ou aucune pour votre propre valeur.</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>Plage de durée</translation>
    </message>
    <message>
        <source>How far off the time may be. Empty: the model&apos;s error, or none for your own figure.</source>
        <translation>L&apos;erreur possible sur la durée. Vide&#xa0;: l&apos;erreur du modèle, ou aucune pour votre propre valeur.</translation>
    </message>
    <message>
        <source>Source of device figures</source>
        <translation>Source (appareil)</translation>
    </message>
    <message>
        <source>Where your own figures for this device came from. The ledger prints it.</source>
        <translation>L&apos;origine de vos valeurs pour cet appareil. Le registre l&apos;indique.</translation>
    </message>
    <message>
        <source>Figures are measured</source>
        <translation>Valeurs mesurées</translation>
    </message>
    <message>
        <source>The ledger marks your power and time as measured instead of entered.</source>
        <translation>Le registre indique votre puissance et votre durée comme mesurées plutôt que saisies.</translation>
    </message>
    <message>
        <source>A country, state or cloud region; DE@2019 for a year; or mix:coal=30+wind=70.</source>
        <translation>Un pays, un État ou une région cloud&#xa0;; DE@2019 pour une année&#xa0;; ou mix:coal=30+wind=70.</translation>
    </message>
    <message>
        <source>CO₂e for each kWh of electricity. Empty: the location&apos;s figure.</source>
        <translation>CO₂e par kWh d&apos;électricité. Vide&#xa0;: la valeur du lieu.</translation>
    </message>
    <message>
        <source>Hourly intensity</source>
        <translation>Intensité horaire</translation>
    </message>
    <message>
        <source>24 numbers, from midnight UTC. Their mean is the grid intensity unless you give one.</source>
        <translation>24 nombres, à partir de minuit UTC. Leur moyenne est l&apos;intensité carbone, sauf si vous en indiquez une.</translation>
    </message>
    <message>
        <source>Intensity range</source>
        <translation>Plage d&apos;intensité</translation>
    </message>
    <message>
        <source>How far off the intensity may be. Empty: the catalogue&apos;s range, or none for your own.</source>
        <translation>L&apos;erreur possible sur l&apos;intensité. Vide&#xa0;: la plage du catalogue, ou aucune pour votre propre valeur.</translation>
    </message>
    <message>
        <source>Source of intensity</source>
        <translation>Source de l&apos;intensité</translation>
    </message>
    <message>
        <source>Where your own intensity came from, and when. The ledger prints it.</source>
        <translation>L&apos;origine et la date de votre intensité. Le registre les indique.</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>ratio</translation>
    </message>
    <message>
        <source>No cooling (a device)</source>
        <translation>Sans refroidissement (un appareil)</translation>
    </message>
    <message>
        <source>Google Cloud (Cloud Carbon Footprint, 2024)</source>
        <translation>Google Cloud (Cloud Carbon Footprint, 2024)</translation>
    </message>
    <message>
        <source>AWS (Cloud Carbon Footprint, 2024)</source>
        <translation>AWS (Cloud Carbon Footprint, 2024)</translation>
    </message>
    <message>
        <source>Azure (Cloud Carbon Footprint, 2024)</source>
        <translation>Azure (Cloud Carbon Footprint, 2024)</translation>
    </message>
    <message>
        <source>Industry average (Uptime Institute, 2024)</source>
        <translation>Moyenne du secteur (Uptime Institute, 2024)</translation>
    </message>
    <message>
        <source>Efficient data centre (Qiu et al., 2020)</source>
        <translation>Centre de données efficace (Qiu et al., 2020)</translation>
    </message>
    <message>
        <source>World average in Qiu et al. (Uptime Institute, 2019)</source>
        <translation>Moyenne mondiale dans Qiu et al. (Uptime Institute, 2019)</translation>
    </message>
    <message>
        <source>PUE range</source>
        <translation>Plage du PUE</translation>
    </message>
    <message>
        <source>How far off the PUE may be. It never falls below 1.</source>
        <translation>L&apos;erreur possible sur le PUE. Il ne descend jamais sous 1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not in the catalogue.</source>
        <translation>%1: «&#xa0;%2&#xa0;» n&apos;est pas dans le catalogue.</translation>
    </message>
    <message>
        <source>Choose a listed name, or set %1.</source>
        <translation>Choisissez un nom de la liste ou définissez %1.</translation>
    </message>
    <message>
        <source>%1 is needed: the catalogue has no power for &quot;%2&quot;.</source>
        <translation>%1 est requis&#xa0;: le catalogue n&apos;a pas de puissance pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>clients.share: at least one group needs a share above 0.</source>
        <translation>clients.share: au moins un groupe doit avoir une part supérieure à 0.</translation>
    </message>
    <message>
        <source>scale.clients_per_round is more than the %1 clients of the fleet.</source>
        <translation>scale.clients_per_round dépasse les %1 clients du parc.</translation>
    </message>
    <message>
        <source>a simulation takes at most %1; an estimate takes more.</source>
        <translation>une simulation en accepte au plus %1&#xa0;; une estimation, davantage.</translation>
    </message>
    <message>
        <source>%1 relies on clients that follow its protocol, and rules out the strategies that withstand faulty ones. Set the share to 0, or turn it off.</source>
        <translation>%1 suppose des clients qui suivent son protocole et exclut les stratégies résistant aux clients défaillants. Mettez la part à 0 ou désactivez ce réglage.</translation>
    </message>
    <message>
        <source>the adaptive schedule reads the clients&apos; losses and changes the cohort&apos;s size, and %1 allows neither. Choose the fixed schedule, or turn it off.</source>
        <translation>le calendrier adaptatif lit les pertes des clients et modifie la taille de la cohorte, et %1 ne permet ni l&apos;un ni l&apos;autre. Choisissez le calendrier fixe ou désactivez ce réglage.</translation>
    </message>
    <message>
        <source>a sum over one client hides nothing. Raise training.participation or training.clients.</source>
        <translation>une somme sur un seul client ne cache rien. Augmentez training.participation ou training.clients.</translation>
    </message>
    <message>
        <source>each client would keep the only layer that is trained, and share nothing. Set training.fine_tune to all, or training.mode to local_only.</source>
        <translation>chaque client garderait la seule couche entraînée et ne partagerait rien. Réglez training.fine_tune sur all ou training.mode sur local_only.</translation>
    </message>
    <message>
        <source>name a dataset.</source>
        <translation>indiquez un jeu de données.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Train for real, or work out the effort from the settings alone.</source>
        <translation>Entraîner réellement, ou déduire l&apos;effort des seuls réglages.</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simuler</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimer</translation>
    </message>
    <message>
        <source>Imported run</source>
        <translation>Exécution importée</translation>
    </message>
    <message>
        <source>Published data</source>
        <translation>Données publiées</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Who trains: the clients together, the server on all data, or each client alone.</source>
        <translation>Qui entraîne&#xa0;: les clients ensemble, le serveur sur toutes les données, ou chaque client seul.</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Jeu de données</translation>
    </message>
    <message>
        <source>A known dataset&apos;s name, or the path of your own.</source>
        <translation>Le nom d&apos;un jeu de données connu, ou le chemin du vôtre.</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Colonne d&apos;étiquette</translation>
    </message>
    <message>
        <source>In a CSV dataset, the column to predict.</source>
        <translation>Dans un jeu de données CSV, la colonne à prédire.</translation>
    </message>
    <message>
        <source>Sample cap</source>
        <translation>Échantillons max.</translation>
    </message>
    <message>
        <source>Use at most this many training samples, for a quicker look.</source>
        <translation>Limiter les échantillons d&apos;entraînement à ce nombre, pour un aperçu plus rapide.</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>Taille d&apos;image</translation>
    </message>
    <message>
        <source>The side that images are resized to.</source>
        <translation>Le côté auquel les images sont redimensionnées.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>MLP</source>
        <translation>MLP</translation>
    </message>
    <message>
        <source>LeNet</source>
        <translation>LeNet</translation>
    </message>
    <message>
        <source>CNN</source>
        <translation>CNN</translation>
    </message>
    <message>
        <source>ConvNet2</source>
        <translation>ConvNet2</translation>
    </message>
    <message>
        <source>ResNet-18</source>
        <translation>ResNet-18</translation>
    </message>
    <message>
        <source>Starting weights</source>
        <translation>Poids initiaux</translation>
    </message>
    <message>
        <source>none, imagenet, or the path of a safetensors file.</source>
        <translation>none, imagenet ou le chemin d&apos;un fichier safetensors.</translation>
    </message>
    <message>
        <source>Layers trained</source>
        <translation>Couches entraînées</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Head only</source>
        <translation>Tête seule</translation>
    </message>
    <message>
        <source>How many devices or sites hold data.</source>
        <translation>Le nombre d&apos;appareils ou de sites détenant des données.</translation>
    </message>
    <message>
        <source>Participation</source>
        <translation>Participation</translation>
    </message>
    <message>
        <source>The share of clients that train in each round.</source>
        <translation>La part des clients qui entraînent à chaque tour.</translation>
    </message>
    <message>
        <source>Rounds of training; when centralised, passes over the data.</source>
        <translation>Tours d&apos;entraînement&#xa0;; en centralisé, passes sur les données.</translation>
    </message>
    <message>
        <source>Local epochs</source>
        <translation>Époques locales</translation>
    </message>
    <message>
        <source>Passes that a client makes over its data in a round.</source>
        <translation>Passes d&apos;un client sur ses données à chaque tour.</translation>
    </message>
    <message>
        <source>Data split</source>
        <translation>Répartition</translation>
    </message>
    <message>
        <source>Whether clients hold like data (IID) or each its own mix of classes.</source>
        <translation>Indique si les clients ont des données semblables (IID) ou chacun son mélange de classes.</translation>
    </message>
    <message>
        <source>Even (IID)</source>
        <translation>Uniforme (IID)</translation>
    </message>
    <message>
        <source>Half skewed</source>
        <translation>À moitié biaisée</translation>
    </message>
    <message>
        <source>Dirichlet skew</source>
        <translation>Biais de Dirichlet</translation>
    </message>
    <message>
        <source>The dataset&apos;s own clients</source>
        <translation>Clients du jeu de données</translation>
    </message>
    <message>
        <source>Concentration β</source>
        <translation>Concentration β</translation>
    </message>
    <message>
        <source>0.1 gives each client a few classes; 10 is nearly even.</source>
        <translation>0.1 donne quelques classes à chaque client&#xa0;; 10 est presque uniforme.</translation>
    </message>
    <message>
        <source>Fewest samples</source>
        <translation>Échantillons min.</translation>
    </message>
    <message>
        <source>Every client gets at least this many.</source>
        <translation>Chaque client en reçoit au moins autant.</translation>
    </message>
    <message>
        <source>Public samples</source>
        <translation>Échantillons publics</translation>
    </message>
    <message>
        <source>A balanced set of this size is sent to every client.</source>
        <translation>Un jeu équilibré de cette taille est envoyé à chaque client.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Recouvrement</translation>
    </message>
    <message>
        <source>Each client also gets copies of others&apos; samples, as a share of its own.</source>
        <translation>Chaque client reçoit aussi des copies d&apos;échantillons des autres, en proportion des siens.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>How the server combines the clients&apos; updates.</source>
        <translation>Comment le serveur combine les mises à jour des clients.</translation>
    </message>
    <message>
        <source>FedAvg</source>
        <translation>FedAvg</translation>
    </message>
    <message>
        <source>FedAvg, absent clients counted</source>
        <translation>FedAvg, absents comptés</translation>
    </message>
    <message>
        <source>FedProx</source>
        <translation>FedProx</translation>
    </message>
    <message>
        <source>FedAdam</source>
        <translation>FedAdam</translation>
    </message>
    <message>
        <source>SCAFFOLD</source>
        <translation>SCAFFOLD</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Trimmed mean</source>
        <translation>Moyenne tronquée</translation>
    </message>
    <message>
        <source>Krum</source>
        <translation>Krum</translation>
    </message>
    <message>
        <source>Proximal μ</source>
        <translation>μ proximal</translation>
    </message>
    <message>
        <source>How strongly clients are held near the global model.</source>
        <translation>La force qui maintient les clients près du modèle global.</translation>
    </message>
    <message>
        <source>Server learning rate</source>
        <translation>Taux d&apos;appr. du serveur</translation>
    </message>
    <message>
        <source>The step size of the server&apos;s Adam.</source>
        <translation>Le pas de l&apos;optimiseur Adam du serveur.</translation>
    </message>
    <message>
        <source>Suspect share</source>
        <translation>Part suspecte</translation>
    </message>
    <message>
        <source>The share of updates that may be faulty: the trimmed mean drops it at each end.</source>
        <translation>La part des mises à jour pouvant être défaillantes&#xa0;: la moyenne tronquée l&apos;écarte à chaque extrémité.</translation>
    </message>
    <message>
        <source>Client selection</source>
        <translation>Sélection des clients</translation>
    </message>
    <message>
        <source>How each round&apos;s clients are chosen.</source>
        <translation>Comment sont choisis les clients de chaque tour.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>À tour de rôle</translation>
    </message>
    <message>
        <source>Carbon-aware</source>
        <translation>Selon le carbone</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Adaptive starts with few clients; when the loss stalls it adds more and halves the epochs.</source>
        <translation>Adaptatif commence avec peu de clients&#xa0;; quand la perte stagne, il en ajoute et divise les époques par deux.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptatif</translation>
    </message>
    <message>
        <source>Drop-out rate</source>
        <translation>Taux d&apos;abandon</translation>
    </message>
    <message>
        <source>The chance that a chosen client quits mid-round; its work still counts.</source>
        <translation>La probabilité qu&apos;un client choisi abandonne en cours de tour&#xa0;; son travail compte quand même.</translation>
    </message>
    <message>
        <source>Round deadline</source>
        <translation>Délai du tour</translation>
    </message>
    <message>
        <source>Clients that need longer are cut off; their work still counts.</source>
        <translation>Les clients plus lents sont interrompus&#xa0;; leur travail compte quand même.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimiseur</translation>
    </message>
    <message>
        <source>A client&apos;s optimiser starts afresh each round.</source>
        <translation>L&apos;optimiseur d&apos;un client repart de zéro à chaque tour.</translation>
    </message>
    <message>
        <source>SGD</source>
        <translation>SGD</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taux d&apos;apprentissage</translation>
    </message>
    <message>
        <source>The step size; too large and training diverges.</source>
        <translation>La taille du pas&#xa0;; trop grande, l&apos;entraînement diverge.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Inertie</translation>
    </message>
    <message>
        <source>How much of the previous step SGD carries on.</source>
        <translation>La part du pas précédent que SGD conserve (momentum).</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Taille de lot</translation>
    </message>
    <message>
        <source>Samples in each step.</source>
        <translation>Échantillons à chaque pas.</translation>
    </message>
    <message>
        <source>Evaluate every</source>
        <translation>Évaluer tous les</translation>
    </message>
    <message>
        <source>Rounds between tests of the model; the last round is always tested.</source>
        <translation>Tours entre deux tests du modèle&#xa0;; le dernier tour est toujours testé.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>La même graine donne le même résultat.</translation>
    </message>
    <message>
        <source>Differential privacy</source>
        <translation>Confidentialité différentielle</translation>
    </message>
    <message>
        <source>Clips updates and adds noise, so that no one client shows in the model.</source>
        <translation>Écrête les mises à jour et ajoute du bruit, pour qu&apos;aucun client ne transparaisse dans le modèle.</translation>
    </message>
    <message>
        <source>Privacy budget ε</source>
        <translation>Budget ε</translation>
    </message>
    <message>
        <source>For the whole run; smaller is more private and less accurate.</source>
        <translation>Pour toute l&apos;exécution&#xa0;; plus il est petit, plus la confidentialité est forte et l&apos;exactitude faible.</translation>
    </message>
    <message>
        <source>Failure chance δ</source>
        <translation>Risque d&apos;échec δ</translation>
    </message>
    <message>
        <source>The chance that the ε bound does not hold.</source>
        <translation>La probabilité que la borne ε ne tienne pas.</translation>
    </message>
    <message>
        <source>Clipping norm</source>
        <translation>Norme d&apos;écrêtage</translation>
    </message>
    <message>
        <source>Longer updates are scaled down to this length.</source>
        <translation>Les mises à jour plus longues sont ramenées à cette longueur.</translation>
    </message>
    <message>
        <source>Secure aggregation</source>
        <translation>Agrégation sécurisée</translation>
    </message>
    <message>
        <source>The server sees only the sum of updates, at some extra traffic.</source>
        <translation>Le serveur ne voit que la somme des mises à jour, au prix d&apos;un peu plus de trafic.</translation>
    </message>
    <message>
        <source>Personalisation</source>
        <translation>Personnalisation</translation>
    </message>
    <message>
        <source>Each client keeps its own last layer.</source>
        <translation>Chaque client garde sa propre dernière couche.</translation>
    </message>
    <message>
        <source>Faulty clients</source>
        <translation>Clients défaillants</translation>
    </message>
    <message>
        <source>The share of clients that send harmful updates.</source>
        <translation>La part des clients qui envoient des mises à jour nuisibles.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Défaillance</translation>
    </message>
    <message>
        <source>What a faulty client does.</source>
        <translation>Ce que fait un client défaillant.</translation>
    </message>
    <message>
        <source>Flipped labels</source>
        <translation>Étiquettes inversées</translation>
    </message>
    <message>
        <source>Scaled update</source>
        <translation>Mise à jour amplifiée</translation>
    </message>
    <message>
        <source>Update scale</source>
        <translation>Amplification</translation>
    </message>
    <message>
        <source>What a faulty client multiplies its update by.</source>
        <translation>Le facteur par lequel un client défaillant multiplie sa mise à jour.</translation>
    </message>
    <message>
        <source>Probe the model</source>
        <translation>Sonder le modèle</translation>
    </message>
    <message>
        <source>When it is quick</source>
        <translation>Si c&apos;est rapide</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Toujours</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>What the project is, in a sentence or two.</source>
        <translation>Le projet, en une ou deux phrases.</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Finalité</translation>
    </message>
    <message>
        <source>What the model will be used for.</source>
        <translation>Ce à quoi servira le modèle.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Contexte</translation>
    </message>
    <message>
        <source>Who runs the project, and why it is federated.</source>
        <translation>Qui mène le projet, et pourquoi il est fédéré.</translation>
    </message>
    <message>
        <source>Data provenance</source>
        <translation>Provenance des données</translation>
    </message>
    <message>
        <source>Where the training data comes from.</source>
        <translation>D&apos;où viennent les données d&apos;entraînement.</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>Prétraitement</translation>
    </message>
    <message>
        <source>What is done to the data before training.</source>
        <translation>Ce qui est appliqué aux données avant l&apos;entraînement.</translation>
    </message>
    <message>
        <source>Visual explanations</source>
        <translation>Explications visuelles</translation>
    </message>
    <message>
        <source>The model&apos;s users are shown its explanations graphically.</source>
        <translation>Les explications du modèle sont présentées graphiquement à ses utilisateurs.</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Journal d&apos;audit</translation>
    </message>
    <message>
        <source>Every participant&apos;s activity is logged for audit.</source>
        <translation>L&apos;activité de chaque participant est journalisée pour audit.</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Poids de %1</translation>
    </message>
    <message>
        <source>Lower bound of %1</source>
        <translation>Borne inférieure de %1</translation>
    </message>
    <message>
        <source>Upper bound of %1</source>
        <translation>Borne supérieure de %1</translation>
    </message>
    <message>
        <source>This value and any below it score %1.</source>
        <translation>Cette valeur et toute valeur inférieure obtiennent %1.</translation>
    </message>
    <message>
        <source>This value and any above it score %1.</source>
        <translation>Cette valeur et toute valeur supérieure obtiennent %1.</translation>
    </message>
    <message>
        <source>%1 are all 0; at least one must be above 0.</source>
        <translation>%1 valent tous 0&#xa0;; au moins un doit être supérieur à 0.</translation>
    </message>
    <message>
        <source>Weight preset</source>
        <translation>Préréglage des poids</translation>
    </message>
    <message>
        <source>Feng et al.</source>
        <translation>Feng et al.</translation>
    </message>
    <message>
        <source>%1 (%2) must be below %3 (%4).</source>
        <translation>%1 (%2) doit être inférieur à %3 (%4).</translation>
    </message>
    <message>
        <source>Most of it holds the dataset: lower training.samples or training.image_size.</source>
        <translation>L&apos;essentiel sert au jeu de données&#xa0;: réduisez training.samples ou training.image_size.</translation>
    </message>
    <message>
        <source>Most of it is for the clients that train at once: use fewer workers, or lower training.batch_size or training.image_size.</source>
        <translation>L&apos;essentiel sert aux clients qui entraînent simultanément&#xa0;: utilisez moins de threads, ou réduisez training.batch_size ou training.image_size.</translation>
    </message>
    <message>
        <source>Most of it records who trained in each round: lower training.rounds, or use an estimate.</source>
        <translation>L&apos;essentiel sert à consigner qui a entraîné à chaque tour&#xa0;: réduisez training.rounds ou utilisez une estimation.</translation>
    </message>
    <message>
        <source>the trace&apos;s &quot;%1&quot; is damaged.</source>
        <translation>le champ «&#xa0;%1&#xa0;» de la trace est endommagé.</translation>
    </message>
    <message>
        <source>a trace is damaged: %1</source>
        <translation>une trace est endommagée&#xa0;: %1</translation>
    </message>
    <message>
        <source>The training engine could not be loaded: %1</source>
        <translation>Le moteur d&apos;entraînement n&apos;a pas pu être chargé&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 scores higher than %2, but emits more CO₂e.</source>
        <translation>%1 a un meilleur score que %2, mais émet plus de CO₂e.</translation>
    </message>
    <message>
        <source>%1 scores higher than %2, but emits %3 CO₂e.</source>
        <translation>%1 a un meilleur score que %2, mais émet %3 de CO₂e.</translation>
    </message>
    <message>
        <source>From %1 to %2: %3.</source>
        <translation>De %1 à %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>no pillar moves</source>
        <translation>aucun pilier ne bouge</translation>
    </message>
    <message>
        <source>That takes %1 CO₂e.</source>
        <translation>Cela demande %1 de CO₂e.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Sélection</translation>
    </message>
    <message>
        <source>All clients</source>
        <translation>Tous les clients</translation>
    </message>
    <message>
        <source>Aggregation algorithm</source>
        <translation>Algorithme d&apos;agrégation</translation>
    </message>
    <message>
        <source>Privacy spent (ε)</source>
        <translation>Budget consommé (ε)</translation>
    </message>
    <message>
        <source>Trainable parameters</source>
        <translation>Paramètres entraînables</translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation>Perte de test</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>Exactitude de test</translation>
    </message>
    <message>
        <source>Variation of importance</source>
        <translation>Variation de l&apos;importance</translation>
    </message>
    <message>
        <source>CLEVER estimate</source>
        <translation>Estimation CLEVER</translation>
    </message>
    <message>
        <source>Variation of accuracy</source>
        <translation>Variation de l&apos;exactitude</translation>
    </message>
    <message>
        <source>Variation of selection</source>
        <translation>Variation de la sélection</translation>
    </message>
    <message>
        <source>Variation of class sizes</source>
        <translation>Variation des tailles de classe</translation>
    </message>
    <message>
        <source>Modelled duration (s)</source>
        <translation>Durée modélisée (s)</translation>
    </message>
    <message>
        <source>Model size (bytes)</source>
        <translation>Taille du modèle (octets)</translation>
    </message>
    <message>
        <source>Upload per client and round (bytes)</source>
        <translation>Envoi par client et par tour (octets)</translation>
    </message>
    <message>
        <source>Download per client and round (bytes)</source>
        <translation>Réception par client et par tour (octets)</translation>
    </message>
    <message>
        <source>Label entropy</source>
        <translation>Entropie des étiquettes</translation>
    </message>
    <message>
        <source>Centralised training has no clients.</source>
        <translation>L&apos;entraînement centralisé n&apos;a pas de clients.</translation>
    </message>
    <message>
        <source>Sites that train alone have no server.</source>
        <translation>Les sites qui entraînent seuls n&apos;ont pas de serveur.</translation>
    </message>
    <message>
        <source>No merit is tabulated for this algorithm.</source>
        <translation>Aucune note n&apos;est répertoriée pour cet algorithme.</translation>
    </message>
    <message>
        <source>Sizes are the scaled deployment&apos;s; measurements are the run&apos;s.</source>
        <translation>Les tailles sont celles du déploiement extrapolé&#xa0;; les mesures, celles de l&apos;exécution.</translation>
    </message>
    <message>
        <source>It needs data of at least two classes.</source>
        <translation>Il faut des données d&apos;au moins deux classes.</translation>
    </message>
    <message>
        <source>No client holds any data.</source>
        <translation>Aucun client ne détient de données.</translation>
    </message>
    <message>
        <source>The grid of “%1” is unknown.</source>
        <translation>L&apos;intensité carbone de «&#xa0;%1&#xa0;» est inconnue.</translation>
    </message>
    <message>
        <source>No benchmark mark is known for “%1”; enter its efficiency.</source>
        <translation>Aucun score de benchmark n&apos;est connu pour «&#xa0;%1&#xa0;»&#xa0;; saisissez son efficacité.</translation>
    </message>
    <message>
        <source>A GPU is rated on a scale made for CPUs, so it scores low.</source>
        <translation>Un GPU est noté sur une échelle conçue pour les CPU, d&apos;où un score faible.</translation>
    </message>
    <message>
        <source>No client was selected.</source>
        <translation>Aucun client n&apos;a été sélectionné.</translation>
    </message>
    <message>
        <source>Every client&apos;s accuracy is 0.</source>
        <translation>L&apos;exactitude de chaque client est de 0.</translation>
    </message>
    <message>
        <source>The model was measured after round %1, but the result is read at round %2.</source>
        <translation>Le modèle a été mesuré après le tour %1, mais le résultat est lu au tour %2.</translation>
    </message>
    <message>
        <source>Its value is not a finite number.</source>
        <translation>Sa valeur n&apos;est pas un nombre fini.</translation>
    </message>
    <message>
        <source>%1 must be below %2.</source>
        <translation>%1 doit être inférieur à %2.</translation>
    </message>
    <message>
        <source>All its weights are 0.</source>
        <translation>Tous ses poids valent 0.</translation>
    </message>
    <message>
        <source>None of its fields applies.</source>
        <translation>Aucun de ses champs ne s&apos;applique.</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>Robustesse</translation>
    </message>
    <message>
        <source>How well the model performs and withstands attack.</source>
        <translation>La performance du modèle et sa résistance aux attaques.</translation>
    </message>
    <message>
        <source>Attack resilience</source>
        <translation>Résilience aux attaques</translation>
    </message>
    <message>
        <source>The change of input needed to flip a prediction: an estimate, not a certificate.</source>
        <translation>La modification d&apos;entrée nécessaire pour changer une prédiction&#xa0;: une estimation, pas une garantie.</translation>
    </message>
    <message>
        <source>Accuracy under attack</source>
        <translation>Exactitude sous attaque</translation>
    </message>
    <message>
        <source>Test accuracy under a small adversarial perturbation.</source>
        <translation>L&apos;exactitude de test sous une petite perturbation adverse.</translation>
    </message>
    <message>
        <source>Algorithm robustness</source>
        <translation>Robustesse de l&apos;algorithme</translation>
    </message>
    <message>
        <source>Client accuracy</source>
        <translation>Exactitude des clients</translation>
    </message>
    <message>
        <source>The mean over clients of the accuracy on test data with their own class mix.</source>
        <translation>La moyenne, sur les clients, de l&apos;exactitude sur des données de test ayant leur mélange de classes.</translation>
    </message>
    <message>
        <source>Train for more rounds, or with a larger network or less privacy noise.</source>
        <translation>Entraînez sur plus de tours, avec un réseau plus grand ou moins de bruit de confidentialité.</translation>
    </message>
    <message>
        <source>Whether clients keep parameters of their own.</source>
        <translation>Indique si les clients gardent des paramètres propres.</translation>
    </message>
    <message>
        <source>Client reliability</source>
        <translation>Fiabilité des clients</translation>
    </message>
    <message>
        <source>Federation size</source>
        <translation>Taille de la fédération</translation>
    </message>
    <message>
        <source>The number of clients that must be relied on.</source>
        <translation>Le nombre de clients sur lesquels il faut compter.</translation>
    </message>
    <message>
        <source>Federate fewer clients.</source>
        <translation>Fédérez moins de clients.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Confidentialité</translation>
    </message>
    <message>
        <source>How little the training reveals about a client.</source>
        <translation>À quel point l&apos;entraînement en révèle peu sur un client.</translation>
    </message>
    <message>
        <source>Privacy technique</source>
        <translation>Technique de protection</translation>
    </message>
    <message>
        <source>Whether updates are clipped and noised.</source>
        <translation>Indique si les mises à jour sont écrêtées et bruitées.</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertitude</translation>
    </message>
    <message>
        <source>How mixed each client&apos;s labels are, from 0 (one class) to 1 (all alike).</source>
        <translation>La diversité des étiquettes de chaque client, de 0 (une classe) à 1 (toutes à parts égales).</translation>
    </message>
    <message>
        <source>Give each client a wider mix of classes, for example with a shared public set.</source>
        <translation>Donnez à chaque client des classes plus variées, par exemple avec un jeu public partagé.</translation>
    </message>
    <message>
        <source>Indistinguishability</source>
        <translation>Indiscernabilité</translation>
    </message>
    <message>
        <source>Privacy risk</source>
        <translation>Risque d&apos;identification</translation>
    </message>
    <message>
        <source>The worst-case chance of singling out one client.</source>
        <translation>La probabilité, dans le pire cas, d&apos;isoler un client.</translation>
    </message>
    <message>
        <source>Membership inference</source>
        <translation>Inférence d&apos;appartenance</translation>
    </message>
    <message>
        <source>How well the loss tells training samples from others (AUC; 0.5 is guessing).</source>
        <translation>La capacité de la perte à distinguer les échantillons d&apos;entraînement des autres (AUC&#xa0;; 0,5 équivaut au hasard).</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Équité</translation>
    </message>
    <message>
        <source>How evenly clients take part and benefit.</source>
        <translation>À quel point les clients participent et bénéficient également.</translation>
    </message>
    <message>
        <source>Selection fairness</source>
        <translation>Équité de sélection</translation>
    </message>
    <message>
        <source>Selection variation</source>
        <translation>Variation de sélection</translation>
    </message>
    <message>
        <source>The coefficient of variation of the times that each client was selected.</source>
        <translation>Le coefficient de variation du nombre de sélections de chaque client.</translation>
    </message>
    <message>
        <source>Performance fairness</source>
        <translation>Équité de performance</translation>
    </message>
    <message>
        <source>Accuracy variation</source>
        <translation>Variation d&apos;exactitude</translation>
    </message>
    <message>
        <source>The coefficient of variation of the clients&apos; accuracies.</source>
        <translation>Le coefficient de variation des exactitudes des clients.</translation>
    </message>
    <message>
        <source>Worst client&apos;s accuracy</source>
        <translation>Exactitude du pire client</translation>
    </message>
    <message>
        <source>The accuracy of the client that the model serves worst.</source>
        <translation>L&apos;exactitude du client que le modèle sert le moins bien.</translation>
    </message>
    <message>
        <source>Class distribution</source>
        <translation>Distribution des classes</translation>
    </message>
    <message>
        <source>Class imbalance</source>
        <translation>Déséquilibre des classes</translation>
    </message>
    <message>
        <source>The coefficient of variation of the class sizes over all clients.</source>
        <translation>Le coefficient de variation des tailles de classe sur l&apos;ensemble des clients.</translation>
    </message>
    <message>
        <source>Collect more samples of the rare classes.</source>
        <translation>Collectez plus d&apos;échantillons des classes rares.</translation>
    </message>
    <message>
        <source>Explainability</source>
        <translation>Explicabilité</translation>
    </message>
    <message>
        <source>How well a prediction can be understood.</source>
        <translation>À quel point une prédiction peut être comprise.</translation>
    </message>
    <message>
        <source>Interpretability</source>
        <translation>Interprétabilité</translation>
    </message>
    <message>
        <source>Model transparency</source>
        <translation>Transparence du modèle</translation>
    </message>
    <message>
        <source>The model family&apos;s grade, from 1 (neural network) to 5 (decision tree).</source>
        <translation>La note de la famille de modèles, de 1 (réseau de neurones) à 5 (arbre de décision).</translation>
    </message>
    <message>
        <source>Only another model family raises it: every neural network has the lowest grade.</source>
        <translation>Seule une autre famille de modèles l&apos;augmente&#xa0;: tout réseau de neurones a la note la plus basse.</translation>
    </message>
    <message>
        <source>Parameter count</source>
        <translation>Nombre de paramètres</translation>
    </message>
    <message>
        <source>Whether the model is small enough to inspect.</source>
        <translation>Indique si le modèle est assez petit pour être inspecté.</translation>
    </message>
    <message>
        <source>Choose a smaller network.</source>
        <translation>Choisissez un réseau plus petit.</translation>
    </message>
    <message>
        <source>Post-hoc methods</source>
        <translation>Méthodes post hoc</translation>
    </message>
    <message>
        <source>Feature importance</source>
        <translation>Importance des variables</translation>
    </message>
    <message>
        <source>The coefficient of variation of the inputs&apos; importances, by integrated gradients.</source>
        <translation>Le coefficient de variation de l&apos;importance des entrées, par gradients intégrés.</translation>
    </message>
    <message>
        <source>Whether explanations are shown graphically.</source>
        <translation>Indique si les explications sont présentées graphiquement.</translation>
    </message>
    <message>
        <source>Accountability</source>
        <translation>Responsabilité</translation>
    </message>
    <message>
        <source>How fully the project is documented and logged.</source>
        <translation>À quel point le projet est documenté et journalisé.</translation>
    </message>
    <message>
        <source>Fact sheet</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>The share of this section&apos;s fields that are filled.</source>
        <translation>La part des champs renseignés dans cette section.</translation>
    </message>
    <message>
        <source>Simulate the scenario, which fills these fields.</source>
        <translation>Simulez le scénario, ce qui renseigne ces champs.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Write the overview, purpose and background in the fact sheet.</source>
        <translation>Rédigez la présentation, la finalité et le contexte dans la fiche.</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Participants</translation>
    </message>
    <message>
        <source>Nothing to do: these fields follow from the settings.</source>
        <translation>Rien à faire&#xa0;: ces champs découlent des réglages.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Describe the data&apos;s provenance and preprocessing in the fact sheet.</source>
        <translation>Décrivez la provenance et le prétraitement des données dans la fiche.</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Configuration</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Performance</translation>
    </message>
    <message>
        <source>Fairness figures</source>
        <translation>Indicateurs d&apos;équité</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Surveillance</translation>
    </message>
    <message>
        <source>Whether every participant&apos;s activity is logged for audit.</source>
        <translation>Indique si l&apos;activité de chaque participant est journalisée pour audit.</translation>
    </message>
    <message>
        <source>Log every participant&apos;s activity, and declare it in the fact sheet.</source>
        <translation>Journalisez l&apos;activité de chaque participant et déclarez-le dans la fiche.</translation>
    </message>
    <message>
        <source>How soundly clients and updates are managed.</source>
        <translation>La qualité de la gestion des clients et des mises à jour.</translation>
    </message>
    <message>
        <source>Client management</source>
        <translation>Gestion des clients</translation>
    </message>
    <message>
        <source>1 with a selection policy; 0.5 when all clients always train.</source>
        <translation>1 avec une politique de sélection&#xa0;; 0,5 quand tous les clients entraînent toujours.</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>Optimisation</translation>
    </message>
    <message>
        <source>A tabulated merit of the algorithm, which says nothing about this run.</source>
        <translation>Une note répertoriée de l&apos;algorithme, qui ne dit rien de cette exécution.</translation>
    </message>
    <message>
        <source>Sustainability</source>
        <translation>Durabilité</translation>
    </message>
    <message>
        <source>Carbon intensity</source>
        <translation>Intensité carbone</translation>
    </message>
    <message>
        <source>Clients&apos; grid</source>
        <translation>Réseau élec. des clients</translation>
    </message>
    <message>
        <source>The mean carbon intensity of the clients&apos; grids.</source>
        <translation>L&apos;intensité carbone moyenne des réseaux électriques des clients.</translation>
    </message>
    <message>
        <source>Train on clients in places with cleaner electricity.</source>
        <translation>Entraînez sur des clients situés là où l&apos;électricité est plus propre.</translation>
    </message>
    <message>
        <source>Server&apos;s grid</source>
        <translation>Réseau élec. du serveur</translation>
    </message>
    <message>
        <source>The carbon intensity of the server&apos;s grid.</source>
        <translation>L&apos;intensité carbone du réseau électrique du serveur.</translation>
    </message>
    <message>
        <source>Move the server to a place with cleaner electricity.</source>
        <translation>Déplacez le serveur là où l&apos;électricité est plus propre.</translation>
    </message>
    <message>
        <source>CO₂e per point</source>
        <translation>CO₂e par point</translation>
    </message>
    <message>
        <source>The run&apos;s emissions for each percentage point of accuracy.</source>
        <translation>Les émissions de l&apos;exécution par point de pourcentage d&apos;exactitude.</translation>
    </message>
    <message>
        <source>Cut the largest term of the footprint, or stop once accuracy levels off.</source>
        <translation>Réduisez le plus grand terme de l&apos;empreinte, ou arrêtez dès que l&apos;exactitude plafonne.</translation>
    </message>
    <message>
        <source>Hardware efficiency</source>
        <translation>Efficacité du matériel</translation>
    </message>
    <message>
        <source>Clients&apos; processors</source>
        <translation>Processeurs des clients</translation>
    </message>
    <message>
        <source>The mean benchmark mark per watt of the processors that train.</source>
        <translation>Le score de benchmark moyen par watt des processeurs qui entraînent.</translation>
    </message>
    <message>
        <source>Train on processors that do more for each watt.</source>
        <translation>Entraînez sur des processeurs plus performants par watt.</translation>
    </message>
    <message>
        <source>Server&apos;s processor</source>
        <translation>Processeur du serveur</translation>
    </message>
    <message>
        <source>The benchmark mark per watt of the server&apos;s processor.</source>
        <translation>Le score de benchmark par watt du processeur du serveur.</translation>
    </message>
    <message>
        <source>Aggregate on a processor that does more for each watt.</source>
        <translation>Agrégez sur un processeur plus performant par watt.</translation>
    </message>
    <message>
        <source>Federation complexity</source>
        <translation>Complexité de la fédération</translation>
    </message>
    <message>
        <source>The number of federation rounds.</source>
        <translation>Le nombre de tours de fédération.</translation>
    </message>
    <message>
        <source>Train for fewer rounds, or stop at a target accuracy.</source>
        <translation>Entraînez sur moins de tours, ou arrêtez à une exactitude cible.</translation>
    </message>
    <message>
        <source>The number of clients.</source>
        <translation>Le nombre de clients.</translation>
    </message>
    <message>
        <source>The share of clients selected in a round.</source>
        <translation>La part des clients sélectionnés par tour.</translation>
    </message>
    <message>
        <source>Select fewer clients in each round.</source>
        <translation>Sélectionnez moins de clients à chaque tour.</translation>
    </message>
    <message>
        <source>The mean number of local epochs in a round.</source>
        <translation>Le nombre moyen d&apos;époques locales par tour.</translation>
    </message>
    <message>
        <source>The mean number of training samples that a client holds.</source>
        <translation>Le nombre moyen d&apos;échantillons d&apos;entraînement d&apos;un client.</translation>
    </message>
    <message>
        <source>Train on fewer samples for each client.</source>
        <translation>Entraînez sur moins d&apos;échantillons par client.</translation>
    </message>
    <message>
        <source>The number of trainable parameters.</source>
        <translation>Le nombre de paramètres entraînables.</translation>
    </message>
    <message>
        <source>%1 was left as it was, because some of the input is bad.</source>
        <translation>%1 n’a pas été modifié, car une partie de la saisie est incorrecte.</translation>
    </message>
    <message>
        <source>Lowest-carbon setting</source>
        <translation>Réglage le plus sobre</translation>
    </message>
    <message>
        <source>The model was measured after its last round, but the result is read at an earlier one.</source>
        <translation>Le modèle a été mesuré après son dernier tour, mais le résultat est lu à un tour antérieur.</translation>
    </message>
    <message>
        <source>All three are read at %1 %2.</source>
        <translation>Les trois sont lus au même score&#xa0;: %1 %2.</translation>
    </message>
    <message>
        <source>No score is known, so they are compared by their passes over the data.</source>
        <translation>Aucun score n&apos;est connu&#xa0;; ils sont donc comparés selon leurs passes sur les données.</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Lu comme&#xa0;: %1</translation>
    </message>
    <message>
        <source>Further series, such as training figures, are left out; --series all prints them.</source>
        <translation>Les autres séries, comme les valeurs d&apos;entraînement, sont omises&#xa0;; --series all les affiche.</translation>
    </message>
    <message>
        <source>No token is stored, or the keychain is locked. Run fedprint-cli token store, or give --token-stdin.</source>
        <translation>Aucun jeton n&apos;est stocké, ou le trousseau est verrouillé. Lancez fedprint-cli token store ou indiquez --token-stdin.</translation>
    </message>
    <message>
        <source>The keychain holds no token, or is locked.</source>
        <translation>Le trousseau ne contient aucun jeton, ou il est verrouillé.</translation>
    </message>
    <message>
        <source>It can only be estimated, because %1.</source>
        <translation>Il ne peut être qu&apos;estimé, car %1.</translation>
    </message>
    <message>
        <source>%1: worked out with its stored figures, of which the catalogue has since changed %2. fedprint-cli figures shows the difference.</source>
        <translation>%1&#xa0;: calcul fait avec les valeurs enregistrées&#xa0;; le catalogue en a depuis changé %2. fedprint-cli figures montre la différence.</translation>
    </message>
    <message>
        <source>--save-model: a file holds one model. Name one scenario with --scenario, without a sweep.</source>
        <translation>--save-model: un fichier contient un seul modèle. Désignez avec --scenario un seul scénario, sans balayage.</translation>
    </message>
    <message>
        <source>training diverged, so there is no model to save.</source>
        <translation>l&apos;entraînement a divergé&#xa0;; il n&apos;y a donc aucun modèle à enregistrer.</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Use fewer cases, groups or rounds.</source>
        <translation>La mémoire est insuffisante. Utilisez moins de cas, de groupes ou de tours.</translation>
    </message>
    <message>
        <source>Small trial: %1</source>
        <translation>Petit essai&#xa0;: %1</translation>
    </message>
    <message>
        <source>Own data</source>
        <translation>Vos données</translation>
    </message>
    <message>
        <source>Images at hospitals or other sites</source>
        <translation>Des images dans des hôpitaux ou d&apos;autres sites</translation>
    </message>
    <message>
        <source>A few server rooms, each with a GPU.</source>
        <translation>Quelques salles de serveurs, chacune avec un GPU.</translation>
    </message>
    <message>
        <source>A language model at several sites</source>
        <translation>Un modèle de langage sur plusieurs sites</translation>
    </message>
    <message>
        <source>Each site tunes it on its own texts.</source>
        <translation>Chaque site l&apos;ajuste sur ses propres textes.</translation>
    </message>
    <message>
        <source>A keyboard or other model on phones</source>
        <translation>Un modèle de clavier ou autre sur des téléphones</translation>
    </message>
    <message>
        <source>Millions of devices; a few train in each round.</source>
        <translation>Des millions d&apos;appareils&#xa0;; quelques-uns s&apos;entraînent à chaque tour.</translation>
    </message>
    <message>
        <source>Cameras or other edge devices</source>
        <translation>Des caméras ou d&apos;autres appareils en périphérie</translation>
    </message>
    <message>
        <source>Small boards that train where the data arises.</source>
        <translation>De petites cartes qui s&apos;entraînent là où naissent les données.</translation>
    </message>
    <message>
        <source>There are only %1 in all.</source>
        <translation>Il n&apos;y en a que %1 en tout.</translation>
    </message>
    <message>
        <source>%1 is too large to simulate.</source>
        <translation>%1 est trop grand pour être simulé.</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Centralisé</translation>
    </message>
    <message>
        <source>%1; with %2 W for the host</source>
        <translation>%1&#xa0;; avec %2 W pour l&apos;hôte</translation>
    </message>
    <message>
        <source>%1; estimates only</source>
        <translation>%1&#xa0;; estimations seulement</translation>
    </message>
    <message>
        <source>%1 is now an estimate. %2 cannot be trained, because %3.</source>
        <translation>%1 est désormais une estimation. %2 ne peut pas être entraîné, car %3.</translation>
    </message>
    <message>
        <source>The column to predict is &quot;%1&quot;.</source>
        <translation>La colonne à prédire est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Regression. Samples: %1 for training and %2 for testing.</source>
        <translation>Régression. Échantillons&#xa0;: %1 pour l&apos;entraînement et %2 pour le test.</translation>
    </message>
    <message>
        <source>Classes: %1 (%2). Samples: %3 for training and %4 for testing.</source>
        <translation>Classes&#xa0;: %1 (%2). Échantillons&#xa0;: %3 pour l&apos;entraînement et %4 pour le test.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Columns [%1; roles: %2]:</source>
        <translation>Colonnes [%1&#xa0;; rôles&#xa0;: %2]&#xa0;:</translation>
    </message>
    <message>
        <source>Egress from %1 GB a month</source>
        <translation>Trafic sortant dès %1 Go par mois</translation>
    </message>
    <message>
        <source>Currencies</source>
        <translation>Devises</translation>
    </message>
    <message>
        <source>Worth of a euro</source>
        <translation>Valeur d&apos;un euro</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>only a simulation trains a model that can be saved.</source>
        <translation>seule une simulation entraîne un modèle qui peut être enregistré.</translation>
    </message>
    <message>
        <source>each site trains alone, so there is no one model to save.</source>
        <translation>chaque site entraîne seul&#xa0;; il n&apos;y a donc pas de modèle unique à enregistrer.</translation>
    </message>
    <message>
        <source>An earlier version trained this run with more noise than its privacy budget needs. Train it again before comparing it with newer runs.</source>
        <translation>Une version antérieure a entraîné cette exécution avec plus de bruit que son budget de confidentialité n&apos;en exige. Réentraînez-la avant de la comparer à des exécutions plus récentes.</translation>
    </message>
    <message>
        <source>table: it would have more than %1 rows, which is the limit.</source>
        <translation>table: le tableau dépasserait la limite de %1 lignes.</translation>
    </message>
    <message>
        <source>Every client&apos;s grid</source>
        <translation>Réseau élec. de tous les clients</translation>
    </message>
    <message>
        <source>Server power</source>
        <translation>Puissance du serveur</translation>
    </message>
    <message>
        <source>Every client&apos;s power</source>
        <translation>Puissance de tous les clients</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Exécutions par an</translation>
    </message>
    <message>
        <source>Share of new data in each run</source>
        <translation>Part de nouvelles données par exécution</translation>
    </message>
    <message>
        <source>Clients a round</source>
        <translation>Clients par tour</translation>
    </message>
    <message>
        <source>Server hardware</source>
        <translation>Matériel du serveur</translation>
    </message>
    <message>
        <source>Every client&apos;s hardware</source>
        <translation>Matériel de tous les clients</translation>
    </message>
    <message>
        <source>%1 has changed since it was trained on, so the result is out of date.</source>
        <translation>%1 a changé depuis l&apos;entraînement&#xa0;; le résultat est donc périmé.</translation>
    </message>
    <message>
        <source>accounting.metric: the imported run has no &quot;%1&quot;.</source>
        <translation>accounting.metric: l&apos;exécution importée n&apos;a pas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The model is no better than always answering the average: its %1 is %2, against %3.</source>
        <translation>Le modèle ne fait pas mieux que répondre toujours la moyenne&#xa0;: son score (%1) est de %2, contre %3.</translation>
    </message>
    <message>
        <source>The model is no better than always answering the majority class: its %1 is %2, against %3.</source>
        <translation>Le modèle ne fait pas mieux que répondre toujours la classe majoritaire&#xa0;: son score (%1) est de %2, contre %3.</translation>
    </message>
    <message>
        <source>The target for %1, %2, is no better than the trivial answer&apos;s %3, so the first round that beats that is read.</source>
        <translation>La cible (%1), %2, ne vaut pas mieux que la réponse triviale, à %3&#xa0;; on lit donc le premier tour qui la bat.</translation>
    </message>
    <message>
        <source>The target for %1 is %2, from accounting.target_accuracy. Set accounting.target_score for one in its own unit.</source>
        <translation>La cible (%1) est de %2, d&apos;après accounting.target_accuracy. Réglez accounting.target_score pour une cible dans l&apos;unité de la métrique.</translation>
    </message>
    <message>
        <source>The raw data must be allowed to go there.</source>
        <translation>Les données brutes doivent pouvoir y être envoyées.</translation>
    </message>
    <message>
        <source>The model in use is older, which only your own data can judge.</source>
        <translation>Le modèle en service est plus ancien&#xa0;; seules vos données permettent d&apos;en juger.</translation>
    </message>
    <message>
        <source>Stop at %1 %2</source>
        <translation>S&apos;arrêter à %1 d&apos;%2</translation>
    </message>
    <message>
        <source>Stop at %2 %1</source>
        <translation>S&apos;arrêter à %1 (%2)</translation>
    </message>
    <message>
        <source>It assumes that no more rounds are needed.</source>
        <translation>Cela suppose qu&apos;il ne faut pas plus de tours.</translation>
    </message>
    <message>
        <source>Train %1 clients a round, not %2</source>
        <translation>Entraîner %1 clients par tour au lieu de %2</translation>
    </message>
    <message>
        <source>Train %1 local epochs a round, not %2</source>
        <translation>Faire %1 époques locales par tour au lieu de %2</translation>
    </message>
    <message>
        <source>It assumes that half the rounds are then enough.</source>
        <translation>Cela suppose que la moitié des tours suffit alors.</translation>
    </message>
    <message>
        <source>Fine-tune with LoRA</source>
        <translation>Ajuster avec LoRA</translation>
    </message>
    <message>
        <source>It needs a pretrained model, and assumes that no more rounds are needed.</source>
        <translation>Cela demande un modèle préentraîné et suppose qu&apos;il ne faut pas plus de tours.</translation>
    </message>
    <message>
        <source>The model sees less of the other clients&apos; data.</source>
        <translation>Le modèle voit moins les données des autres clients.</translation>
    </message>
    <message>
        <source>Train in 16-bit precision</source>
        <translation>Entraîner en précision 16 bits</translation>
    </message>
    <message>
        <source>Simulations train in FP32, so check it in a real run.</source>
        <translation>Les simulations s&apos;entraînent en FP32&#xa0;; vérifiez donc sur une exécution réelle.</translation>
    </message>
    <message>
        <source>It cannot be simulated here, so check it in a real run.</source>
        <translation>Cela ne peut pas être simulé ici&#xa0;; vérifiez donc sur une exécution réelle.</translation>
    </message>
    <message>
        <source>The small trial learned nothing, so it does not tell.</source>
        <translation>Le petit essai n&apos;a rien appris&#xa0;; il ne permet donc pas de conclure.</translation>
    </message>
    <message>
        <source>Host power, %1</source>
        <translation>Puissance de l&apos;hôte, %1</translation>
    </message>
    <message>
        <source>Overhead per round, %1</source>
        <translation>Surcoût par tour, %1</translation>
    </message>
    <message>
        <source>Storage power</source>
        <translation>Puissance du stockage</translation>
    </message>
    <message>
        <source>Federation&apos;s extra passes</source>
        <translation>Passes en plus de la fédération</translation>
    </message>
    <message>
        <source>%1 columns could be this</source>
        <translation>%1 colonnes pourraient convenir</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used instead</source>
        <translation>«&#xa0;%1&#xa0;» est utilisé à la place</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HEADING=ROLE or HEADING=ROLE:UNIT.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas de la forme EN-TÊTE=RÔLE ou EN-TÊTE=RÔLE:UNITÉ.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas l&apos;une des valeurs %2.</translation>
    </message>
    <message>
        <source>the role %1 has no unit.</source>
        <translation>le rôle %1 n&apos;a pas d&apos;unité.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit of %2, which can be in %3.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une unité de %2, qui peut être en %3.</translation>
    </message>
    <message>
        <source>%1 Such faults are too many to skip: %2 of %3.</source>
        <translation>%1 Ces erreurs sont trop nombreuses pour être ignorées&#xa0;: %2 sur %3.</translation>
    </message>
    <message>
        <source>%1: %2 of %3. %4</source>
        <translation>%1&#xa0;: %2 sur %3. %4</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>En-tête</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a row&apos;s number, or 0.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est ni un numéro de ligne ni 0.</translation>
    </message>
    <message>
        <source>%1 has no headings in row %2.</source>
        <translation>%1 n&apos;a pas d&apos;en-têtes à la ligne %2.</translation>
    </message>
    <message>
        <source>The grid figure of %1 counts only its own power stations, so it is not comparable with zones and cloud regions, which can be far higher: prefer a zone: location.</source>
        <translation>L&apos;intensité carbone pour %1 ne compte que ses propres centrales&#xa0;; elle n&apos;est donc pas comparable aux zones et aux régions cloud, qui peuvent être bien plus élevées&#xa0;: préférez un lieu de type zone:.</translation>
    </message>
    <message>
        <source>No %2 rate is known for %1, so it is timed in %3.</source>
        <translation>Aucune vitesse en %2 n&apos;est connue pour %1&#xa0;; le temps est donc calculé en %3.</translation>
    </message>
    <message>
        <source>power_w is the whole machine&apos;s, so host_w is not added: %1.</source>
        <translation>power_w vaut pour toute la machine&#xa0;; host_w n&apos;est donc pas ajouté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No site in the data has the name of these groups: %1.</source>
        <translation>Aucun site des données ne porte le nom de ces groupes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The data decides how many samples each site has, so clients.samples has no effect: %1.</source>
        <translation>Les données fixent le nombre d&apos;échantillons de chaque site&#xa0;; clients.samples est donc sans effet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The extrapolation assumes the same rounds and quality at a different size.</source>
        <translation>L&apos;extrapolation suppose les mêmes tours et la même qualité à une autre taille.</translation>
    </message>
    <message>
        <source>The total is for a year of %1 runs and %2 tuning runs.</source>
        <translation>Le total porte sur une année de %1 exécutions et %2 exécutions de mise au point.</translation>
    </message>
    <message>
        <source>The total is for a year of %1 runs.</source>
        <translation>Le total porte sur une année de %1 exécutions.</translation>
    </message>
    <message>
        <source>The raw data is uploaded once: set network.new_data_share if later runs bring new data.</source>
        <translation>Les données brutes sont envoyées une fois&#xa0;: définissez network.new_data_share si les exécutions suivantes en apportent de nouvelles.</translation>
    </message>
    <message>
        <source>training.dataset: an estimate knows nothing of &quot;%1&quot;. Choose a known dataset, or set estimate.samples_per_client or every group&apos;s clients.samples.</source>
        <translation>training.dataset: une estimation ne sait rien de «&#xa0;%1&#xa0;». Choisissez un jeu de données connu, ou réglez estimate.samples_per_client ou le clients.samples de chaque groupe.</translation>
    </message>
    <message>
        <source>The number of samples is that of %1, which this model does not read. Set estimate.samples_per_client.</source>
        <translation>Le nombre d&apos;échantillons est celui de %1, que ce modèle ne lit pas. Réglez estimate.samples_per_client.</translation>
    </message>
    <message>
        <source>clients.samples: the groups that give theirs hold %1, which leaves none of the dataset&apos;s %2 for the others. Give every group&apos;s samples, or set estimate.samples_per_client.</source>
        <translation>clients.samples: les groupes qui indiquent leurs échantillons en ont %1, ce qui n&apos;en laisse aucun aux autres sur les %2 du jeu de données. Indiquez ceux de chaque groupe, ou réglez estimate.samples_per_client.</translation>
    </message>
    <message>
        <source>The recorded quality holds only if the imported run used this compression.</source>
        <translation>La qualité enregistrée ne vaut que si l&apos;exécution importée a utilisé cette compression.</translation>
    </message>
    <message>
        <source>What compression costs in quality or extra rounds is unknown in an estimate. Simulate it, or set estimate.compressed_accuracy.</source>
        <translation>Dans une estimation, on ignore ce que la compression coûte en qualité ou en tours supplémentaires. Simulez-la, ou réglez estimate.compressed_accuracy.</translation>
    </message>
    <message>
        <source>a batch size of %1</source>
        <translation>une taille de lot de %1</translation>
    </message>
    <message>
        <source>%1 precision</source>
        <translation>la précision %1</translation>
    </message>
    <message>
        <source>LoRA with a batch size of %1</source>
        <translation>LoRA avec une taille de lot de %1</translation>
    </message>
    <message>
        <source>%1 accelerators that share the model</source>
        <translation>%1 accélérateurs qui se partagent le modèle</translation>
    </message>
    <message>
        <source>a device with %1 GB</source>
        <translation>un appareil de %1 Go</translation>
    </message>
    <message>
        <source>The model does not fit in memory on %1: training needs at least %2 GB, and %3 GB are assumed (set memory_gb). What would fit: %4.</source>
        <translation>Le modèle ne tient pas en mémoire sur %1&#xa0;: l&apos;entraînement exige au moins %2 Go, et %3 Go sont supposés (réglez memory_gb). Ce qui conviendrait&#xa0;: %4.</translation>
    </message>
    <message>
        <source>The model does not fit in memory on %1: training needs at least %2 GB, and it has %3 GB. What would fit: %4.</source>
        <translation>Le modèle ne tient pas en mémoire sur %1&#xa0;: l&apos;entraînement exige au moins %2 Go, et il y en a %3 Go. Ce qui conviendrait&#xa0;: %4.</translation>
    </message>
    <message>
        <source>One run takes %1 days, which does not fit in a year. Use faster or more accelerators, or fewer rounds or samples.</source>
        <translation>Une exécution prend %1 jours, ce qui ne tient pas dans une année. Utilisez des accélérateurs plus rapides ou plus nombreux, ou moins de tours ou d&apos;échantillons.</translation>
    </message>
    <message>
        <source>%1 runs of %2 days each do not fit in a year. At most %3 fit on this hardware, or each must be %4 times as fast.</source>
        <translation>%1 exécutions de %2 jours chacune ne tiennent pas dans une année. Ce matériel en permet au plus %3, ou chacune doit être %4 fois plus rapide.</translation>
    </message>
    <message>
        <source>The times were imported for %1, and do not follow the hardware. To model other devices, turn off estimate.recorded_times.</source>
        <translation>Les durées ont été importées pour %1 et ne suivent pas le matériel. Pour modéliser d&apos;autres appareils, désactivez estimate.recorded_times.</translation>
    </message>
    <message>
        <source>The power is still the imported run&apos;s. To model other devices, clear power_w.</source>
        <translation>La puissance reste celle de l&apos;exécution importée. Pour modéliser d&apos;autres appareils, videz power_w.</translation>
    </message>
    <message>
        <source>The times were imported with training.local_epochs=%1, and do not follow it. To model other epochs, turn off estimate.recorded_times.</source>
        <translation>Les durées ont été importées avec training.local_epochs=%1 et ne suivent pas ce réglage. Pour modéliser d&apos;autres époques, désactivez estimate.recorded_times.</translation>
    </message>
    <message>
        <source>The work is as the file lists it, and does not follow %1.</source>
        <translation>Le travail est celui que liste le fichier, et ne suit pas %1.</translation>
    </message>
    <message>
        <source>A client uploaded %1 bytes, but the chosen model has %2. The times are modelled for the chosen one: set training.model to the one that was trained.</source>
        <translation>Un client a envoyé %1 octets, mais le modèle choisi en compte %2. Les durées sont modélisées pour celui-ci&#xa0;: réglez training.model sur le modèle qui a été entraîné.</translation>
    </message>
    <message>
        <source>training.clients: the imported run lists %1 clients. For a larger fleet, set scale.clients.</source>
        <translation>training.clients: l&apos;exécution importée liste %1 clients. Pour un parc plus grand, réglez scale.clients.</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>Taux de change</translation>
    </message>
    <message>
        <source>New data for each run</source>
        <translation>Nouvelles données par exécution</translation>
    </message>
    <message>
        <source>data sent × its price; the energy is in the clients&apos; transfers</source>
        <translation>données envoyées × leur prix&#xa0;; l&apos;énergie est dans les transferts des clients</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>Données brutes</translation>
    </message>
    <message>
        <source>Divided by extra passes</source>
        <translation>Divisé par les passes en plus</translation>
    </message>
    <message>
        <source>Evaluation time</source>
        <translation>Durée d&apos;évaluation</translation>
    </message>
    <message>
        <source>Held-out samples</source>
        <translation>Échantillons de test</translation>
    </message>
    <message>
        <source>Overhead per round</source>
        <translation>Surcoût par tour</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Accélérateurs</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>Puissance nominale</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Host power, added</source>
        <translation>Puissance de l&apos;hôte, ajoutée</translation>
    </message>
    <message>
        <source>Arithmetic in a step</source>
        <translation>Calcul par pas</translation>
    </message>
    <message>
        <source>Sustained speed in %1</source>
        <translation>Vitesse soutenue en %1</translation>
    </message>
    <message>
        <source>Host in a step</source>
        <translation>Temps hôte par pas</translation>
    </message>
    <message>
        <source>Loading a sample</source>
        <translation>Chargement d&apos;un échantillon</translation>
    </message>
    <message>
        <source>Memory in a step</source>
        <translation>Temps mémoire par pas</translation>
    </message>
    <message>
        <source>Activations per sample</source>
        <translation>Activations par échantillon</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Trafic mémoire</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Bande passante mémoire</translation>
    </message>
    <message>
        <source>Host-bound step</source>
        <translation>Pas limité par l&apos;hôte</translation>
    </message>
    <message>
        <source>Memory-bound step</source>
        <translation>Pas limité par la mémoire</translation>
    </message>
    <message>
        <source>Arithmetic-bound step</source>
        <translation>Pas limité par le calcul</translation>
    </message>
    <message>
        <source>Small server</source>
        <translation>Petit serveur</translation>
    </message>
    <message>
        <source>%1 has too few readable samples to train and test on.</source>
        <translation>%1 a trop peu d&apos;échantillons lisibles pour l&apos;entraînement et le test.</translation>
    </message>
    <message>
        <source>%1 holds the value %2, and the model reads tokens from 0 to %3.</source>
        <translation>%1 contient la valeur %2, alors que le modèle lit des jetons de 0 à %3.</translation>
    </message>
    <message>
        <source>%1: %2. That is a guess, which %3 overrules.</source>
        <translation>%1&#xa0;: %2. C&apos;est une supposition, que %3 remplace.</translation>
    </message>
    <message>
        <source>%1 holds images, but not their classes. Put them in a folder for each of two or more classes, or put a CSV table of file names and labels beside them.</source>
        <translation>%1 contient des images, mais pas leurs classes. Rangez-les dans un dossier par classe (au moins deux), ou placez à côté un tableau CSV des noms de fichiers et des étiquettes.</translation>
    </message>
    <message>
        <source>%1 is a DICOM or NIfTI scan. Convert the scans to PNG or TIFF, in a folder for each class.</source>
        <translation>%1 est une image DICOM ou NIfTI. Convertissez les images en PNG ou TIFF, dans un dossier par classe.</translation>
    </message>
    <message>
        <source>%1 is a NumPy array. Save the arrays together, with numpy.savez(file, x_train=…, y_train=…, x_test=…, y_test=…).</source>
        <translation>%1 est un tableau NumPy. Enregistrez les tableaux ensemble, avec numpy.savez(file, x_train=…, y_train=…, x_test=…, y_test=…).</translation>
    </message>
    <message>
        <source>training.task: the labels of %1 are classes, not numbers to predict.</source>
        <translation>training.task: les étiquettes de %1 sont des classes, et non des nombres à prédire.</translation>
    </message>
    <message>
        <source>training.clients: the data cannot be shared among %1 clients. An estimate (training.source=estimate) takes any number.</source>
        <translation>training.clients: les données ne peuvent pas être réparties entre %1 clients. Une estimation (training.source=estimate) en accepte un nombre quelconque.</translation>
    </message>
    <message>
        <source>training.partition: %1 has no natural clients. They come from LEAF files, from a folder or a table for each site, or from the column that training.client_column names.</source>
        <translation>training.partition: %1 n&apos;a pas de clients naturels. Ils proviennent de fichiers LEAF, d&apos;un dossier ou d&apos;un tableau par site, ou de la colonne que désigne training.client_column.</translation>
    </message>
    <message>
        <source>clients.samples: the groups need at least %1 training samples, and the data has %2. Give smaller sizes in the same proportions and price the real ones with scale.samples_per_client, or estimate.</source>
        <translation>clients.samples: il faut aux groupes au moins %1 échantillons d&apos;entraînement, et les données en ont %2. Donnez des tailles plus petites dans les mêmes proportions et chiffrez les vraies avec scale.samples_per_client, ou faites une estimation.</translation>
    </message>
    <message>
        <source>This split mixes the data&apos;s %1 natural clients. To keep them, set training.partition to natural and training.clients to %1.</source>
        <translation>Cette répartition mélange les %1 clients naturels des données. Pour les garder, réglez training.partition sur natural et training.clients sur %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has the role %2.</source>
        <translation>«&#xa0;%1&#xa0;» a déjà le rôle %2.</translation>
    </message>
    <message>
        <source>Label to predict</source>
        <translation>Étiquette à prédire</translation>
    </message>
    <message>
        <source>A class, marked by 1</source>
        <translation>Une classe, marquée par 1</translation>
    </message>
    <message>
        <source>Image file</source>
        <translation>Fichier image</translation>
    </message>
    <message>
        <source>Feature: a number</source>
        <translation>Variable&#xa0;: nombre</translation>
    </message>
    <message>
        <source>Feature: a category</source>
        <translation>Variable&#xa0;: catégorie</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Site</translation>
    </message>
    <message>
        <source>Training or test</source>
        <translation>Entraînement ou test</translation>
    </message>
    <message>
        <source>labels often have this heading</source>
        <translation>les étiquettes ont souvent cet en-tête</translation>
    </message>
    <message>
        <source>its heading names a site</source>
        <translation>son en-tête désigne un site</translation>
    </message>
    <message>
        <source>it identifies the rows</source>
        <translation>elle identifie les lignes</translation>
    </message>
    <message>
        <source>it holds %1 different values, among them text such as &quot;%2&quot;</source>
        <translation>elle contient %1 valeurs différentes, dont du texte comme «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>it holds %1 different texts</source>
        <translation>elle contient %1 textes différents</translation>
    </message>
    <message>
        <source>it holds text such as &quot;%1&quot; among its numbers</source>
        <translation>elle contient du texte comme «&#xa0;%1&#xa0;» parmi ses nombres</translation>
    </message>
    <message>
        <source>Tables that are not used: %1.</source>
        <translation>Tableaux non utilisés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the test table lacks it</source>
        <translation>elle manque dans le tableau de test</translation>
    </message>
    <message>
        <source>it comes last</source>
        <translation>elle vient en dernier</translation>
    </message>
    <message>
        <source>%1 is not used, as it has no labels.</source>
        <translation>%1 n&apos;est pas utilisé, faute d&apos;étiquettes.</translation>
    </message>
    <message>
        <source>%1 holds several tables with different columns, such as %2 and %3. Choose the one that holds the features and the label.</source>
        <translation>%1 contient plusieurs tableaux aux colonnes différentes, comme %2 et %3. Choisissez celui qui contient les variables et l&apos;étiquette.</translation>
    </message>
    <message>
        <source>Rows skipped</source>
        <translation>Lignes ignorées</translation>
    </message>
    <message>
        <source>%1: %2 is too large.</source>
        <translation>%1&#xa0;: %2 est trop grand.</translation>
    </message>
    <message>
        <source>Cells taken as missing</source>
        <translation>Cellules tenues pour manquantes</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1 n&apos;a aucune ligne.</translation>
    </message>
    <message>
        <source>training.label_column: no column of %1 is left to be the label.</source>
        <translation>training.label_column: il ne reste aucune colonne de %1 pour servir d&apos;étiquette.</translation>
    </message>
    <message>
        <source>%1 lists images. Give the folder that holds both it and them. To learn from its other columns instead, put &quot;%2&quot; in training.ignore_columns.</source>
        <translation>%1 liste des images. Indiquez le dossier qui contient ce tableau et les images. Pour apprendre plutôt de ses autres colonnes, mettez «&#xa0;%2&#xa0;» dans training.ignore_columns.</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Un tableau</translation>
    </message>
    <message>
        <source>Images skipped</source>
        <translation>Images ignorées</translation>
    </message>
    <message>
        <source>The images have more than 8 bits. Their values from %1 to %2 were spread from black to white.</source>
        <translation>Les images ont plus de 8 bits. Leurs valeurs de %1 à %2 ont été étalées du noir au blanc.</translation>
    </message>
    <message>
        <source>The test images&apos; classes come from %1.</source>
        <translation>Les classes des images de test viennent de %1.</translation>
    </message>
    <message>
        <source>The test images are not used, as they have no classes.</source>
        <translation>Les images de test ne sont pas utilisées, faute de classes.</translation>
    </message>
    <message>
        <source>Images skipped, as their files are empty: %1 (%2).</source>
        <translation>Images ignorées, car leurs fichiers sont vides&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>Files that are not used: %1 (%2).</source>
        <translation>Fichiers non utilisés&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>training.layout: %1 holds no table with a column of its images&apos; names.</source>
        <translation>training.layout: %1 ne contient aucun tableau ayant une colonne des noms de ses images.</translation>
    </message>
    <message>
        <source>training.layout: the folders of %1 give no two classes in this layout.</source>
        <translation>training.layout: les dossiers de %1 ne donnent pas deux classes dans cette disposition.</translation>
    </message>
    <message>
        <source>it is the first column that could be</source>
        <translation>c&apos;est la première colonne qui s&apos;y prête</translation>
    </message>
    <message>
        <source>it holds only 0 and 1</source>
        <translation>elle ne contient que 0 et 1</translation>
    </message>
    <message>
        <source>%1: %2 has no class or several, and Fedprint trains on one class an image.</source>
        <translation>%1&#xa0;: %2 n&apos;a aucune classe ou en a plusieurs, or Fedprint s&apos;entraîne avec une classe par image.</translation>
    </message>
    <message>
        <source>%1 is not used, as it lacks columns of %2.</source>
        <translation>%1 n&apos;est pas utilisé, car il lui manque des colonnes de %2.</translation>
    </message>
    <message>
        <source>Rows whose image is not there: %1 (%2).</source>
        <translation>Lignes dont l&apos;image est absente&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>%1: each x must be a list of numbers or a text, and each y one class number or one character.</source>
        <translation>%1: chaque x doit être une liste de nombres ou un texte, et chaque y un numéro de classe ou un caractère.</translation>
    </message>
    <message>
        <source>%1 holds text. Choose a .pt2 model whose input is tokens for an embedding.</source>
        <translation>%1 contient du texte. Choisissez un modèle .pt2 qui reçoit des jetons pour un plongement.</translation>
    </message>
    <message>
        <source>Each text&apos;s first %1 words were hashed to %2 tokens. A pretrained model needs its own tokeniser&apos;s tokens, in an .npz file.</source>
        <translation>Les %1 premiers mots de chaque texte ont été hachés vers %2 jetons. Un modèle préentraîné exige les jetons de son propre tokeniseur, dans un fichier .npz.</translation>
    </message>
    <message>
        <source>it mixes texts and numbers</source>
        <translation>il mêle textes et nombres</translation>
    </message>
    <message>
        <source>%1 holds values of type %2, which are not plain numbers.</source>
        <translation>%1 contient des valeurs de type %2, qui ne sont pas de simples nombres.</translation>
    </message>
    <message>
        <source>%1 gives each sample %2 labels. Fedprint trains on one class a sample.</source>
        <translation>%1 donne %2 étiquettes à chaque échantillon. Fedprint entraîne avec une seule classe par échantillon.</translation>
    </message>
    <message>
        <source>label number %1 is not a number</source>
        <translation>l&apos;étiquette n°&#xa0;%1 n&apos;est pas un nombre</translation>
    </message>
    <message>
        <source>label number %1 is negative, too large or not whole</source>
        <translation>l&apos;étiquette n°&#xa0;%1 est négative, trop grande ou non entière</translation>
    </message>
    <message>
        <source>row %1 holds a number that is too large</source>
        <translation>la ligne %1 contient un nombre trop grand</translation>
    </message>
    <message>
        <source>it has %1 samples for %2 labels</source>
        <translation>il a %1 échantillons pour %2 étiquettes</translation>
    </message>
    <message>
        <source>its samples differ in size from the training samples</source>
        <translation>ses échantillons n&apos;ont pas la taille de ceux d&apos;entraînement</translation>
    </message>
    <message>
        <source>%1 does not hold rows of numbers, or flat grey or colour images. 3D volumes cannot be trained on.</source>
        <translation>%1 ne contient ni lignes de nombres ni images planes en gris ou en couleur. Les volumes 3D ne peuvent pas servir à l&apos;entraînement.</translation>
    </message>
    <message>
        <source>NumPy arrays</source>
        <translation>Tableaux NumPy</translation>
    </message>
    <message>
        <source>The label of %1</source>
        <translation>L&apos;étiquette de %1</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not train, validation or test.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n&apos;est ni train, ni validation, ni test.</translation>
    </message>
    <message>
        <source>Validation rows, which are not used: %1.</source>
        <translation>Lignes de validation, non utilisées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The validation rows serve as the test set.</source>
        <translation>Les lignes de validation servent de jeu de test.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2</source>
        <translation>«&#xa0;%1&#xa0;» dans %2</translation>
    </message>
    <message>
        <source>training.label_column: %1 has %2 different values in %3 rows, so it does not hold classes. Name the column that does.</source>
        <translation>training.label_column: %1 a %2 valeurs différentes sur %3 lignes et ne contient donc pas de classes. Indiquez la colonne qui les contient.</translation>
    </message>
    <message>
        <source>training.label_column: %1 is empty or never changes, and there must be at least two classes.</source>
        <translation>training.label_column: %1 est vide ou ne change jamais, or il faut au moins deux classes.</translation>
    </message>
    <message>
        <source>Each table was taken for a site, named after its file or folder.</source>
        <translation>Chaque tableau a été pris pour un site, nommé d&apos;après son fichier ou son dossier.</translation>
    </message>
    <message>
        <source>%1, row %2 has %3 of %4 cells.</source>
        <translation>%1, la ligne %2 a %3 cellules sur %4.</translation>
    </message>
    <message>
        <source>%1, row %2 has %3 cells for %4 columns: a cell that holds the separator must be in quotation marks.</source>
        <translation>%1, la ligne %2 a %3 cellules pour %4 colonnes&#xa0;: une cellule qui contient le séparateur doit être entre guillemets.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tâche</translation>
    </message>
    <message>
        <source>Predict a class</source>
        <translation>Prédire une classe</translation>
    </message>
    <message>
        <source>Predict a number</source>
        <translation>Prédire un nombre</translation>
    </message>
    <message>
        <source>training.task: %1 has %2 different numbers in %3 samples, so it does not hold classes. Set the task to regression, or choose another label.</source>
        <translation>training.task: %1 a %2 nombres différents pour %3 échantillons&#xa0;; ce ne sont donc pas des classes. Réglez la tâche sur regression, ou choisissez une autre étiquette.</translation>
    </message>
    <message>
        <source>%1 holds a value that is missing or too large.</source>
        <translation>%1 contient une valeur manquante ou trop grande.</translation>
    </message>
    <message>
        <source>%1 never changes, so there is nothing to predict.</source>
        <translation>%1 ne change jamais&#xa0;; il n&apos;y a donc rien à prédire.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; as &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» comme «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The test set spells its classes differently. Read: %1.</source>
        <translation>Le jeu de test écrit ses classes autrement. Lecture&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 test samples are of classes that training never has (%4). The training classes are %5. Name them alike, or give only the training data, which is then split.</source>
        <translation>%1&#xa0;: %2 échantillons de test sur %3 sont de classes absentes de l&apos;entraînement (%4). Les classes d&apos;entraînement sont %5. Nommez-les de la même façon, ou ne donnez que les données d&apos;entraînement, qui seront alors divisées.</translation>
    </message>
    <message>
        <source>Test samples of classes that training never has, which no model can get right: %1 of %2 (%3).</source>
        <translation>Échantillons de test de classes absentes de l&apos;entraînement, qu&apos;aucun modèle ne peut reconnaître&#xa0;: %1 sur %2 (%3).</translation>
    </message>
    <message>
        <source>The data was split 70/30 at each site: %1 samples for training and %2 for testing.</source>
        <translation>Les données ont été divisées en 70/30 sur chaque site&#xa0;: %1 échantillons pour l&apos;entraînement et %2 pour le test.</translation>
    </message>
    <message>
        <source>The data was split 70/30: %1 samples for training and %2 for testing.</source>
        <translation>Les données ont été divisées en 70/30&#xa0;: %1 échantillons pour l&apos;entraînement et %2 pour le test.</translation>
    </message>
    <message>
        <source>training.model: %1 can only be estimated, because %2. Set training.source to estimate.</source>
        <translation>training.model: %1 ne peut être qu&apos;estimé, car %2. Réglez training.source sur estimate.</translation>
    </message>
    <message>
        <source>Not measured, as it would take %1 GFLOP with this model. Set training.probing to always to measure it.</source>
        <translation>Non mesuré, car il faudrait %1 GFLOP avec ce modèle. Réglez training.probing sur always pour le mesurer.</translation>
    </message>
    <message>
        <source>Not measured: it needs small changes to the inputs, and tokens have none.</source>
        <translation>Non mesuré&#xa0;: il faut de petites variations des entrées, et les jetons n&apos;en admettent pas.</translation>
    </message>
    <message>
        <source>%1 reads %2 tokens a sample, and the dataset holds images of %3. Choose a dataset of tokens.</source>
        <translation>%1 lit %2 jetons par échantillon, or le jeu de données contient des images de %3. Choisissez un jeu de données de jetons.</translation>
    </message>
    <message>
        <source>%1 reads samples of the shape %2, and the dataset&apos;s have the shape %3. Export it with a batch of the dataset&apos;s shape.</source>
        <translation>%1 lit des échantillons de forme %2, or ceux du jeu de données ont la forme %3. Exportez-le avec un lot de la forme du jeu de données.</translation>
    </message>
    <message>
        <source>the last layer of %1 has %2 outputs, and regression needs one. Change it, and export it again.</source>
        <translation>la dernière couche de %1 a %2 sorties, or une régression en exige une seule. Modifiez-la et réexportez le modèle.</translation>
    </message>
    <message>
        <source>the last layer of %1 has %2 outputs, and the dataset has %3 classes. Give it one output for each class, and export it again.</source>
        <translation>la dernière couche de %1 a %2 sorties, or le jeu de données a %3 classes. Donnez-lui une sortie par classe et réexportez le modèle.</translation>
    </message>
    <message>
        <source>this model has batch normalisation, which needs at least 2 samples a batch.</source>
        <translation>ce modèle utilise la normalisation par lots, qui exige au moins 2 échantillons par lot.</translation>
    </message>
    <message>
        <source>training.personalisation: each client would keep the only layer that is trained, and share nothing.</source>
        <translation>training.personalisation: chaque client garderait la seule couche entraînée et ne partagerait rien.</translation>
    </message>
    <message>
        <source>it runs only on batches of %1, as it was exported. Export it again from a batch of two or more, with %2.</source>
        <translation>il ne fonctionne que par lots de %1, comme à son export. Réexportez-le à partir d&apos;un lot de deux ou plus, avec %2.</translation>
    </message>
    <message>
        <source>The model cannot be written to %1: %2</source>
        <translation>Impossible d&apos;écrire le modèle dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>training.model: node %1 (%2) cannot be run: %3</source>
        <translation>training.model: impossible d&apos;exécuter le nœud %1 (%2)&#xa0;: %3</translation>
    </message>
    <message>
        <source>it gives the shape %1, not %2.</source>
        <translation>il donne la forme %1, et non %2.</translation>
    </message>
    <message>
        <source>The model ran in batches of %1, as it was exported. The result is the same, but it is quicker if exported with %2.</source>
        <translation>Le modèle a tourné par lots de %1, comme à son export. Le résultat est le même, mais il est plus rapide s&apos;il est exporté avec %2.</translation>
    </message>
    <message>
        <source>The cache in %1 cannot be written (%2). Training goes on, but would start again after a crash.</source>
        <translation>Impossible d&apos;écrire le cache dans %1 (%2). L&apos;entraînement continue, mais repartirait de zéro après un plantage.</translation>
    </message>
    <message>
        <source>it has no tensor %1 of shape %2, so it is for another model</source>
        <translation>il n&apos;a pas de tenseur %1 de forme %2&#xa0;; il est donc destiné à un autre modèle</translation>
    </message>
    <message>
        <source>training.model: %1 cannot be used: %2</source>
        <translation>training.model: %1 est inutilisable&#xa0;: %2</translation>
    </message>
    <message>
        <source>its %1 is larger than the limit of %2 MB.</source>
        <translation>son %1 dépasse la limite de %2 Mo.</translation>
    </message>
    <message>
        <source>it was written by torch.save or torch.jit.save. Write it with torch.export.save(torch.export.export(model, (batch,)), &quot;net.pt2&quot;).</source>
        <translation>il a été écrit par torch.save ou torch.jit.save. Écrivez-le avec torch.export.save(torch.export.export(model, (batch,)), &quot;net.pt2&quot;).</translation>
    </message>
    <message>
        <source>it has an older archive layout, whose weights are pickled. Export it again with PyTorch 2.11.</source>
        <translation>il a une ancienne structure d&apos;archive, dont les poids sont au format pickle. Réexportez-le avec PyTorch 2.11.</translation>
    </message>
    <message>
        <source>it holds no %1. Write it with torch.export.save.</source>
        <translation>il ne contient pas de %1. Écrivez-le avec torch.export.save.</translation>
    </message>
    <message>
        <source>it was written on a big-endian computer. Export it on another.</source>
        <translation>il a été écrit sur un ordinateur gros-boutiste. Exportez-le sur un autre.</translation>
    </message>
    <message>
        <source>the values of %1 are missing or cut short. Export it again.</source>
        <translation>les valeurs de %1 sont absentes ou tronquées. Réexportez-le.</translation>
    </message>
    <message>
        <source>%1 holds a value that is too large, or is not a number.</source>
        <translation>%1 contient une valeur qui est trop grande ou n&apos;est pas un nombre.</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip archive. Write it with torch.export.save.</source>
        <translation>il est endommagé, ou n&apos;est pas une archive zip. Écrivez-le avec torch.export.save.</translation>
    </message>
    <message>
        <source>its schema has version %1, and Fedprint reads version %2. Export it with PyTorch 2.11.</source>
        <translation>son schéma est en version %1, or Fedprint lit la version %2. Exportez-le avec PyTorch 2.11.</translation>
    </message>
    <message>
        <source>%1 has a type of number that cannot be trained on</source>
        <translation>%1 a un type de nombre qui ne permet pas l&apos;entraînement</translation>
    </message>
    <message>
        <source>the size of %1 depends on the data, so its cost is unknown.</source>
        <translation>la taille de %1 dépend des données&#xa0;; son coût est donc inconnu.</translation>
    </message>
    <message>
        <source>the file does not hold the values of %1 as plain numbers</source>
        <translation>le fichier ne contient pas les valeurs de %1 sous forme de simples nombres</translation>
    </message>
    <message>
        <source>its input %1 has the shape %2. Export it with a batch of samples.</source>
        <translation>son entrée %1 a la forme %2. Exportez-le avec un lot d&apos;échantillons.</translation>
    </message>
    <message>
        <source>it takes a second input, %1</source>
        <translation>il prend une seconde entrée, %1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 nodes.</source>
        <translation>il dépasse la limite de %1 nœuds.</translation>
    </message>
    <message>
        <source>node %1 uses %2, an operation that Fedprint does not know. Export the model without it, or describe it with the estimate settings.</source>
        <translation>le nœud %1 utilise %2, une opération inconnue de Fedprint. Exportez le modèle sans elle, ou décrivez-le avec les réglages d&apos;estimation.</translation>
    </message>
    <message>
        <source>it was exported with run_decompositions(), which fixes how it updates its buffers</source>
        <translation>il a été exporté avec run_decompositions(), qui fige la mise à jour de ses tampons</translation>
    </message>
    <message>
        <source>it is damaged. Export it again.</source>
        <translation>il est endommagé. Réexportez-le.</translation>
    </message>
    <message>
        <source>node %1 is damaged, or has an argument of a kind that Fedprint does not read. Export the model again, or without that operation.</source>
        <translation>le nœud %1 est endommagé, ou a un argument d&apos;un type que Fedprint ne lit pas. Réexportez le modèle, au besoin sans cette opération.</translation>
    </message>
    <message>
        <source>Batch norm is frozen, because it was exported in evaluation mode. To train it, call model.train() before the export.</source>
        <translation>La normalisation par lots est gelée, car l&apos;export a été fait en mode évaluation. Pour l&apos;entraîner, appelez model.train() avant l&apos;export.</translation>
    </message>
    <message>
        <source>Dropout is off, because it was exported in evaluation mode. To use it, call model.train() before the export.</source>
        <translation>Le dropout est désactivé, car l&apos;export a été fait en mode évaluation. Pour l&apos;utiliser, appelez model.train() avant l&apos;export.</translation>
    </message>
    <message>
        <source>The model puts out probabilities, and the loss takes them for logits. It learns better without its last softmax or sigmoid.</source>
        <translation>Le modèle produit des probabilités, que la perte prend pour des logits. Il apprend mieux sans son dernier softmax ou sa dernière sigmoïde.</translation>
    </message>
    <message>
        <source>it is not a Hugging Face config.json, which is JSON in UTF-8 with a model_type.</source>
        <translation>ce n&apos;est pas un config.json de Hugging Face, c&apos;est-à-dire du JSON en UTF-8 avec un model_type.</translation>
    </message>
    <message>
        <source>its %1 must be a whole number from 1 to %2.</source>
        <translation>son %1 doit être un entier de 1 à %2.</translation>
    </message>
    <message>
        <source>its model_type is &quot;%1&quot;, and Fedprint knows %2. Export the model as .pt2, or describe it with the estimate settings.</source>
        <translation>son model_type est «&#xa0;%1&#xa0;», or Fedprint connaît %2. Exportez le modèle en .pt2, ou décrivez-le avec les réglages d&apos;estimation.</translation>
    </message>
    <message>
        <source>its attention heads do not fit its width.</source>
        <translation>ses têtes d&apos;attention ne correspondent pas à sa largeur.</translation>
    </message>
    <message>
        <source>Keyboard LSTM</source>
        <translation>LSTM de clavier</translation>
    </message>
    <message>
        <source>training.fine_tune: %1 is used more than once, so add its adapters before the export.</source>
        <translation>training.fine_tune: %1 est utilisé plusieurs fois&#xa0;; ajoutez donc ses adaptateurs avant l&apos;export.</translation>
    </message>
    <message>
        <source>training.fine_tune: LoRA adapts attention&apos;s query and value projections, and this model has none. Choose all or head.</source>
        <translation>training.fine_tune: LoRA adapte les projections de requête et de valeur de l&apos;attention, et ce modèle n&apos;en a pas. Choisissez all ou head.</translation>
    </message>
    <message>
        <source>the heading names no unit</source>
        <translation>l&apos;en-tête n&apos;indique aucune unité</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <translation>les valeurs sont en %1</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Époque</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Phase, such as train or test</source>
        <translation>Phase, comme entraînement ou test</translation>
    </message>
    <message>
        <source>Time of the row</source>
        <translation>Durée de la ligne</translation>
    </message>
    <message>
        <source>Time since the start</source>
        <translation>Temps depuis le début</translation>
    </message>
    <message>
        <source>Clock time</source>
        <translation>Horodatage</translation>
    </message>
    <message>
        <source>A metric&apos;s name</source>
        <translation>Nom d&apos;une métrique</translation>
    </message>
    <message>
        <source>That metric&apos;s value</source>
        <translation>Valeur de cette métrique</translation>
    </message>
    <message>
        <source>it counts up</source>
        <translation>c&apos;est un compteur croissant</translation>
    </message>
    <message>
        <source>taken as training samples</source>
        <translation>lu comme des échantillons d&apos;entraînement</translation>
    </message>
    <message>
        <source>its values add up</source>
        <translation>ses valeurs sont cumulées</translation>
    </message>
    <message>
        <source>its values do not add up</source>
        <translation>ses valeurs ne sont pas cumulées</translation>
    </message>
    <message>
        <source>the rounds repeat for each of its values</source>
        <translation>les tours se répètent pour chacune de ses valeurs</translation>
    </message>
    <message>
        <source>The file lists the work of each round, so its rounds cannot be merged.</source>
        <translation>Le fichier décrit le travail de chaque tour&#xa0;; ses tours ne peuvent donc pas être fusionnés.</translation>
    </message>
    <message>
        <source>The imported quality is on training data.</source>
        <translation>La qualité importée est mesurée sur les données d&apos;entraînement.</translation>
    </message>
    <message>
        <source>No column counts the clients&apos; samples, so each client weighs the same.</source>
        <translation>Aucune colonne ne compte les échantillons des clients&#xa0;; chaque client a donc le même poids.</translation>
    </message>
    <message>
        <source>a round&apos;s number</source>
        <translation>un numéro de tour</translation>
    </message>
    <message>
        <source>a number of samples</source>
        <translation>un nombre d&apos;échantillons</translation>
    </message>
    <message>
        <source>run record</source>
        <translation>relevé d&apos;exécution</translation>
    </message>
    <message>
        <source>A summary in this log is cut short, or cannot be read past &quot;%1&quot;.</source>
        <translation>Un résumé de ce journal est tronqué, ou illisible après «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>What the row measures</source>
        <translation>Ce que mesure la ligne</translation>
    </message>
    <message>
        <source>it holds names</source>
        <translation>elle contient des noms</translation>
    </message>
    <message>
        <source>its rows say &quot;%1&quot;</source>
        <translation>ses lignes indiquent «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>nothing says that it is an intensity</source>
        <translation>rien n&apos;indique que c&apos;est une intensité</translation>
    </message>
    <message>
        <source>it is a number beside a time</source>
        <translation>c&apos;est un nombre à côté d&apos;une heure</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out: %2.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» est omise&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; would average %3 g/kWh, which no grid does. Choose its unit, or another column.</source>
        <translation>%1: «&#xa0;%2&#xa0;» vaudrait en moyenne %3 g/kWh, ce qui n&apos;est le cas d&apos;aucun réseau électrique. Choisissez son unité, ou une autre colonne.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays below 2 g/kWh. If it is in kg/kWh, choose that unit.</source>
        <translation>«&#xa0;%1&#xa0;» reste sous 2 g/kWh. S&apos;il s&apos;agit de kg/kWh, choisissez cette unité.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no unit, and is taken as %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;indique aucune unité et est lu en %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a marginal rate, not the grid&apos;s average.</source>
        <translation>«&#xa0;%1&#xa0;» est un taux marginal, et non la moyenne du réseau électrique.</translation>
    </message>
    <message>
        <source>%1 is plain text, but neither a table nor a log of Flower or FederatedScope. Write its rounds and metrics as CSV, and import that.</source>
        <translation>%1 est du texte brut, mais ni un tableau ni un journal de Flower ou de FederatedScope. Écrivez ses tours et ses métriques en CSV, puis importez ce fichier.</translation>
    </message>
    <message>
        <source>Electricity Maps sent made-up sandbox data, so nothing is stored. Use a token for live data.</source>
        <translation>Electricity Maps a envoyé des données fictives de bac à sable&#xa0;; rien n&apos;est donc stocké. Utilisez un jeton pour les données réelles.</translation>
    </message>
    <message>
        <source>Runs at the same time</source>
        <translation>Exécutions simultanées</translation>
    </message>
    <message>
        <source>Each had its own machine</source>
        <translation>Chacune avait sa machine</translation>
    </message>
    <message>
        <source>They shared one machine</source>
        <translation>Elles partageaient une machine</translation>
    </message>
    <message>
        <source>%1 runs overlap in time on what looks like one machine, and each metered all of it. If they shared it (--overlap shared), the energy is %2 Wh, not %3 Wh.</source>
        <translation>%1 exécutions se chevauchent sur ce qui semble être une seule machine, et chacune l&apos;a mesurée en entier. Si elles la partageaient (--overlap shared), l&apos;énergie est de %2 Wh, et non de %3 Wh.</translation>
    </message>
    <message>
        <source>Rows of one run</source>
        <translation>Lignes d&apos;une exécution</translation>
    </message>
    <message>
        <source>Totals so far: the last counts</source>
        <translation>Cumuls&#xa0;: le dernier compte</translation>
    </message>
    <message>
        <source>Separate parts: they are added up</source>
        <translation>Parties distinctes&#xa0;: elles s&apos;additionnent</translation>
    </message>
    <message>
        <source>The energy in a run&apos;s rows does not grow, so the rows are added up.</source>
        <translation>L&apos;énergie ne croît pas d&apos;une ligne à l&apos;autre d&apos;une exécution&#xa0;; les lignes sont donc additionnées.</translation>
    </message>
    <message>
        <source>Runs whose duration is too short for their energy and power: %1, such as &quot;%2&quot;. CodeCarbon&apos;s start_task() resets the clock but not the energy. Their duration is not trusted, and is worked out from the power columns.</source>
        <translation>Exécutions dont la durée est trop courte pour leur énergie et leur puissance&#xa0;: %1, comme «&#xa0;%2&#xa0;». Le start_task() de CodeCarbon remet à zéro l&apos;horloge, mais pas l&apos;énergie. Leur durée n&apos;est pas jugée fiable et se déduit des colonnes de puissance.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Emissions</source>
        <translation>Émissions</translation>
    </message>
    <message>
        <source>Task within a run</source>
        <translation>Tâche d&apos;une exécution</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Heure de fin</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Processeur</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>Nombre de GPU</translation>
    </message>
    <message>
        <source>Power of a part</source>
        <translation>Puissance d&apos;un composant</translation>
    </message>
    <message>
        <source>The emissions and the energy imply %1 g/kWh, which no grid has. Check the units of both.</source>
        <translation>Les émissions et l&apos;énergie impliquent %1 g/kWh, ce qui n&apos;est le cas d&apos;aucun réseau électrique. Vérifiez les deux unités.</translation>
    </message>
    <message>
        <source>eco2AI emissions</source>
        <translation>émissions eco2AI</translation>
    </message>
    <message>
        <source>table of metered runs</source>
        <translation>tableau d&apos;exécutions mesurées</translation>
    </message>
    <message>
        <source>Torn rows and totals skipped: %1 (rows %2).</source>
        <translation>Lignes tronquées et totaux ignorés&#xa0;: %1 (lignes %2).</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Quality: higher is better</source>
        <translation>Qualité&#xa0;: à maximiser</translation>
    </message>
    <message>
        <source>Quality: lower is better</source>
        <translation>Qualité&#xa0;: à minimiser</translation>
    </message>
    <message>
        <source>Another number, not used</source>
        <translation>Autre nombre, inutilisé</translation>
    </message>
    <message>
        <source>it holds no numbers</source>
        <translation>elle ne contient aucun nombre</translation>
    </message>
    <message>
        <source>the file&apos;s name says so</source>
        <translation>le nom du fichier l&apos;indique</translation>
    </message>
    <message>
        <source>The name %1 suggests %2, but &quot;%3&quot; goes from %4 to %5. Say whether it is accuracy or loss.</source>
        <translation>Le nom %1 suggère %2, mais «&#xa0;%3&#xa0;» passe de %4 à %5. Indiquez s&apos;il s&apos;agit d&apos;une exactitude ou d&apos;une perte.</translation>
    </message>
    <message>
        <source>its values rise</source>
        <translation>ses valeurs montent</translation>
    </message>
    <message>
        <source>its values fall</source>
        <translation>ses valeurs baissent</translation>
    </message>
    <message>
        <source>The run has more than %1 sites. Leave out its column of sites.</source>
        <translation>L&apos;exécution a plus de %1 sites. Omettez sa colonne de sites.</translation>
    </message>
    <message>
        <source>The run has more than %1 turns of a client.</source>
        <translation>L&apos;exécution compte plus de %1 participations de clients.</translation>
    </message>
    <message>
        <source>Round 0</source>
        <translation>Tour 0</translation>
    </message>
    <message>
        <source>The untrained model</source>
        <translation>Le modèle non entraîné</translation>
    </message>
    <message>
        <source>The first trained round</source>
        <translation>Le premier tour entraîné</translation>
    </message>
    <message>
        <source>The devices&apos; time</source>
        <translation>Temps des appareils</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Comme dans le fichier</translation>
    </message>
    <message>
        <source>Modelled, as for a simulation</source>
        <translation>Modélisé, comme pour une simulation</translation>
    </message>
    <message>
        <source>The file does not say whether the clients ran on their own devices. Its time is billed to every client; if one computer simulated them, choose modelled time (--time model).</source>
        <translation>Le fichier ne dit pas si les clients ont tourné sur leurs propres appareils. Son temps est imputé à chaque client&#xa0;; si un seul ordinateur les a simulés, choisissez le temps modélisé (--time model).</translation>
    </message>
    <message>
        <source>The energy is not used, since it gives a device&apos;s power only with that device&apos;s own times.</source>
        <translation>L&apos;énergie n&apos;est pas utilisée, car elle ne donne la puissance d&apos;un appareil qu&apos;avec les durées propres à celui-ci.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; diverged: its loss is not a finite number from round %2.</source>
        <translation>«&#xa0;%1&#xa0;» a divergé&#xa0;: sa perte n&apos;est plus un nombre fini à partir du tour %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends at round %2, but the run went on to round %3. Every round is counted.</source>
        <translation>«&#xa0;%1&#xa0;» s&apos;arrête au tour %2, mais l&apos;exécution a continué jusqu&apos;au tour %3. Tous les tours sont comptés.</translation>
    </message>
    <message>
        <source>%1 holds no accuracy and no loss, only: %2. If one of these measures quality, say which.</source>
        <translation>%1 ne contient ni exactitude ni perte, seulement&#xa0;: %2. Si l&apos;une de ces valeurs mesure la qualité, indiquez laquelle.</translation>
    </message>
    <message>
        <source>This file holds no accuracy, only loss. Its footprint is known, but it is not placed on the trade-off chart.</source>
        <translation>Ce fichier ne contient pas d&apos;exactitude, seulement la perte. Son empreinte est connue, mais il ne figure pas sur le graphique des compromis.</translation>
    </message>
    <message>
        <source>This file holds work, but no measure of quality.</source>
        <translation>Ce fichier décrit le travail, mais sans mesure de qualité.</translation>
    </message>
    <message>
        <source>The only quality in this file is on training data, which flatters a model.</source>
        <translation>La seule qualité de ce fichier est mesurée sur les données d&apos;entraînement, ce qui flatte un modèle.</translation>
    </message>
    <message>
        <source>It also has: %1. Any of these can be chosen as its quality.</source>
        <translation>Il contient aussi&#xa0;: %1. Chacune de ces valeurs peut être choisie comme qualité.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Échantillons</translation>
    </message>
    <message>
        <source>Rows that are not sites: %1.</source>
        <translation>Lignes qui ne sont pas des sites&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Totals and other summary rows left out: %1 (rows %2).</source>
        <translation>Totaux et autres lignes de synthèse omis&#xa0;: %1 (lignes %2).</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>The client&apos;s site</source>
        <translation>Site du client</translation>
    </message>
    <message>
        <source>The computer that ran it</source>
        <translation>Ordinateur utilisé</translation>
    </message>
    <message>
        <source>Samples in an epoch</source>
        <translation>Échantillons par époque</translation>
    </message>
    <message>
        <source>Samples tested on</source>
        <translation>Échantillons testés</translation>
    </message>
    <message>
        <source>Downloaded by clients</source>
        <translation>Téléchargé par les clients</translation>
    </message>
    <message>
        <source>Uploaded by clients</source>
        <translation>Envoyé par les clients</translation>
    </message>
    <message>
        <source>Moved both ways</source>
        <translation>Transféré dans les deux sens</translation>
    </message>
    <message>
        <source>The client failed</source>
        <translation>Échec du client</translation>
    </message>
    <message>
        <source>as the clients see it</source>
        <translation>du point de vue des clients</translation>
    </message>
    <message>
        <source>Samples, bytes and energy</source>
        <translation>Échantillons, octets et énergie</translation>
    </message>
    <message>
        <source>Of all the round&apos;s clients</source>
        <translation>De tous les clients du tour</translation>
    </message>
    <message>
        <source>Of one client</source>
        <translation>D&apos;un seul client</translation>
    </message>
    <message>
        <source>Rounds whose training is not listed: %1. Each is taken to be like the next that is.</source>
        <translation>Tours dont l&apos;entraînement n&apos;est pas décrit&#xa0;: %1. Chacun est supposé semblable au prochain qui l&apos;est.</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>exactitude</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Exactitude équilibrée</translation>
    </message>
    <message>
        <source>balanced accuracy</source>
        <translation>exactitude équilibrée</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>macro F1</source>
        <translation>F1 macro</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>perte</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>MAE</source>
        <translation>MAE</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>Perplexité</translation>
    </message>
    <message>
        <source>perplexity</source>
        <translation>perplexité</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>How moving data is counted. It counts in every boundary.</source>
        <translation>Comment le transfert des données est compté. Il compte dans tous les périmètres.</translation>
    </message>
    <message>
        <source>Electricity that the network uses to move 10⁹ bytes, on every link. Empty: the average for each group&apos;s kind of link.</source>
        <translation>L&apos;électricité que le réseau consomme pour transférer 10⁹ octets, sur toute liaison. Vide&#xa0;: la moyenne du type de liaison de chaque groupe.</translation>
    </message>
    <message>
        <source>The share of the raw data that is uploaded again for each run after the first.</source>
        <translation>La part des données brutes envoyée de nouveau à chaque exécution après la première.</translation>
    </message>
    <message>
        <source>Sites wait for the upload</source>
        <translation>Les sites attendent l&apos;envoi</translation>
    </message>
    <message>
        <source>Each site&apos;s machine stays on while it sends its raw data, and the run takes that much longer.</source>
        <translation>La machine de chaque site reste allumée pendant l&apos;envoi de ses données brutes, et l&apos;exécution s&apos;allonge d&apos;autant.</translation>
    </message>
    <message>
        <source>Raw data kept</source>
        <translation>Conservation des données brutes</translation>
    </message>
    <message>
        <source>For how long in a year the data centre stores the pooled data; 0 leaves storage out.</source>
        <translation>Combien de temps par an le centre de données stocke les données centralisées&#xa0;; 0 exclut le stockage.</translation>
    </message>
    <message>
        <source>months</source>
        <translation>mois</translation>
    </message>
    <message>
        <source>With all copies. The default is three copies on hard disks (Cloud Carbon Footprint, 2024).</source>
        <translation>Toutes copies comprises. Par défaut, trois copies sur disques durs (Cloud Carbon Footprint, 2024).</translation>
    </message>
    <message>
        <source>The network term may be this many times smaller or larger. Empty: from power × time to the highest recent average, or 3 for your own energy per GB.</source>
        <translation>Le terme réseau peut être plus petit ou plus grand de ce facteur. Vide&#xa0;: de puissance × durée à la plus haute moyenne récente, ou 3 pour votre propre énergie par Go.</translation>
    </message>
    <message>
        <source>Quality metric</source>
        <translation>Métrique de qualité</translation>
    </message>
    <message>
        <source>What targets, fronts and findings go by. Changing it trains nothing. Automatic: accuracy, or RMSE for regression.</source>
        <translation>Ce sur quoi reposent les cibles, les fronts et les constats. La changer n&apos;exige aucun entraînement. Automatique&#xa0;: l&apos;exactitude, ou la RMSE en régression.</translation>
    </message>
    <message>
        <source>The round at which quality and emissions are read.</source>
        <translation>Le tour auquel la qualité et les émissions sont lues.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>The result is read at the first round whose accuracy, or other metric from 0 to 1, reaches this.</source>
        <translation>Le résultat est lu au premier tour dont l&apos;exactitude, ou une autre métrique de 0 à 1, atteint cette valeur.</translation>
    </message>
    <message>
        <source>Target on any scale</source>
        <translation>Cible à échelle libre</translation>
    </message>
    <message>
        <source>A target in the metric&apos;s own unit, such as an RMSE to get below. It replaces the fraction.</source>
        <translation>Une cible dans l&apos;unité de la métrique, comme une RMSE sous laquelle passer. Elle remplace la fraction.</translation>
    </message>
    <message>
        <source>Also after pooled training</source>
        <translation>Aussi en centralisé</translation>
    </message>
    <message>
        <source>Off, only a federation is charged for sending the final model, which flatters pooling.</source>
        <translation>Si désactivé, l&apos;envoi du modèle final n&apos;est imputé qu&apos;à une fédération, ce qui avantage le centralisé.</translation>
    </message>
    <message>
        <source>Small coordinator</source>
        <translation>Petit coordinateur</translation>
    </message>
    <message>
        <source>Where the server is a GPU without a power of your own, a server of 4 vCPUs coordinates the federation in its place.</source>
        <translation>Si le serveur est un GPU dont vous n&apos;avez pas donné la puissance, un serveur de 4 vCPU coordonne la fédération à sa place.</translation>
    </message>
    <message>
        <source>Selection weighs</source>
        <translation>Critère de sélection</translation>
    </message>
    <message>
        <source>Which of a client&apos;s grams carbon-aware selection goes by.</source>
        <translation>Les émissions d&apos;un client dont tient compte la sélection selon le carbone.</translation>
    </message>
    <message>
        <source>Training, transfers and waiting</source>
        <translation>Entraînement, transferts et attente</translation>
    </message>
    <message>
        <source>Training alone</source>
        <translation>Entraînement seul</translation>
    </message>
    <message>
        <source>Evaluation on clients</source>
        <translation>Évaluation sur les clients</translation>
    </message>
    <message>
        <source>Clients test the model that they download to train, or download the new one to test it, as in Flower. Automatic: the first, unless you give a timing or an overhead.</source>
        <translation>Les clients testent le modèle qu&apos;ils téléchargent pour l&apos;entraîner, ou téléchargent le nouveau pour le tester, comme dans Flower. Automatique&#xa0;: le premier cas, sauf si vous indiquez une durée ou un surcoût.</translation>
    </message>
    <message>
        <source>Before training</source>
        <translation>Avant l&apos;entraînement</translation>
    </message>
    <message>
        <source>Separate download</source>
        <translation>Téléchargement séparé</translation>
    </message>
    <message>
        <source>Clients that evaluate</source>
        <translation>Clients qui évaluent</translation>
    </message>
    <message>
        <source>The share of the whole fleet that tests each new model. Flower&apos;s default is all.</source>
        <translation>La part de tout le parc qui teste chaque nouveau modèle. Dans Flower, tous par défaut.</translation>
    </message>
    <message>
        <source>A client&apos;s test samples for each training sample. The default assumes a split of 80 to 20.</source>
        <translation>Les échantillons de test d&apos;un client par échantillon d&apos;entraînement. La valeur par défaut suppose une répartition 80/20.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>Of costs, and of the prices that you give. Changing it does not convert those.</source>
        <translation>Celle des coûts et des prix que vous donnez. En changer ne convertit pas ces derniers.</translation>
    </message>
    <message>
        <source>In that currency. Empty: the European Central Bank&apos;s rate, which the ledger states.</source>
        <translation>Dans cette devise. Vide&#xa0;: le taux de la Banque centrale européenne, indiqué dans le registre.</translation>
    </message>
    <message>
        <source>Worth of a US dollar</source>
        <translation>Valeur d&apos;un dollar US</translation>
    </message>
    <message>
        <source>Counts a year of retraining: 52 is weekly.</source>
        <translation>Compte une année de réentraînement&#xa0;: 52 pour chaque semaine.</translation>
    </message>
    <message>
        <source>Tuning runs per year</source>
        <translation>Essais de mise au point par an</translation>
    </message>
    <message>
        <source>Trials beside those runs. Each counts as a whole run, without the raw data&apos;s upload or the final model&apos;s download.</source>
        <translation>Des essais en plus de ces exécutions. Chacun compte comme une exécution entière, sans l&apos;envoi des données brutes ni le téléchargement du modèle final.</translation>
    </message>
    <message>
        <source>Uses the same learning curve for a fleet of this size.</source>
        <translation>Utilise la même courbe d&apos;apprentissage pour un parc de cette taille.</translation>
    </message>
    <message>
        <source>Uses the same learning curve for clients that hold this many samples on average.</source>
        <translation>Utilise la même courbe d&apos;apprentissage pour des clients ayant en moyenne ce nombre d&apos;échantillons.</translation>
    </message>
    <message>
        <source>Uses the same learning curve for a model of this size. Transfers and FLOPs grow with it.</source>
        <translation>Utilise la même courbe d&apos;apprentissage pour un modèle de cette taille. Les transferts et les FLOP croissent avec elle.</translation>
    </message>
    <message>
        <source>Accuracy when compressed</source>
        <translation>Exactitude avec compression</translation>
    </message>
    <message>
        <source>Your own figure for training with this compression. Empty: unknown.</source>
        <translation>Votre propre valeur pour l&apos;entraînement avec cette compression. Vide&#xa0;: inconnue.</translation>
    </message>
    <message>
        <source>Expected score</source>
        <translation>Score attendu</translation>
    </message>
    <message>
        <source>Your own figure, in the metric that accounting.metric names, for training without compression.</source>
        <translation>Votre propre valeur pour l&apos;entraînement sans compression, dans la métrique que désigne accounting.metric.</translation>
    </message>
    <message>
        <source>Use the imported times</source>
        <translation>Utiliser les durées importées</translation>
    </message>
    <message>
        <source>Off: the same work is timed by the device model, so that hardware and epochs can change.</source>
        <translation>Désactivé&#xa0;: le modèle de l&apos;appareil calcule la durée du même travail, ce qui permet de changer le matériel et les époques.</translation>
    </message>
    <message>
        <source>The model&apos;s size, at 4 bytes each. Empty: the chosen model&apos;s.</source>
        <translation>La taille du modèle, à 4 octets par paramètre. Vide&#xa0;: celle du modèle choisi.</translation>
    </message>
    <message>
        <source>The work to train on one sample, forward and backward. Empty: the chosen model&apos;s.</source>
        <translation>Le travail d&apos;entraînement sur un échantillon, passes avant et arrière. Vide&#xa0;: celui du modèle choisi.</translation>
    </message>
    <message>
        <source>Parameters exchanged</source>
        <translation>Paramètres échangés</translation>
    </message>
    <message>
        <source>Those that are trained and sent each round; the rest are downloaded once. Empty: the chosen model&apos;s.</source>
        <translation>Ceux qui sont entraînés et envoyés à chaque tour&#xa0;; le reste est téléchargé une fois. Vide&#xa0;: ceux du modèle choisi.</translation>
    </message>
    <message>
        <source>How many times the passes of pooled training a federation needs for the same quality. This estimate&apos;s training is divided by it. Empty: 1.</source>
        <translation>Combien de fois les passes de l&apos;entraînement centralisé il faut à une fédération pour la même qualité. L&apos;entraînement de cette estimation est divisé par ce nombre. Vide&#xa0;: 1.</translation>
    </message>
    <message>
        <source>Qiu et al.: even data, one client a round</source>
        <translation>Qiu et al.&#xa0;: données homogènes, un client par tour</translation>
    </message>
    <message>
        <source>Qiu et al.: the median of seven experiments</source>
        <translation>Qiu et al.&#xa0;: médiane de sept expériences</translation>
    </message>
    <message>
        <source>Qiu et al.: skewed CIFAR-10</source>
        <translation>Qiu et al.&#xa0;: CIFAR-10 déséquilibré</translation>
    </message>
    <message>
        <source>Range of extra passes</source>
        <translation>Plage des passes en plus</translation>
    </message>
    <message>
        <source>They may be this many times fewer or more, but never below 1.</source>
        <translation>Elles peuvent varier de ce facteur, en moins ou en plus, sans descendre sous 1.</translation>
    </message>
    <message>
        <source>Weighted layers</source>
        <translation>Couches à poids</translation>
    </message>
    <message>
        <source>Layers with parameters, normalisations included. Empty: the chosen model&apos;s.</source>
        <translation>Les couches dotées de paramètres, normalisations comprises. Vide&#xa0;: celles du modèle choisi.</translation>
    </message>
    <message>
        <source>Values that convolutions and matrix products put out for one sample. Empty: the chosen model&apos;s.</source>
        <translation>Les valeurs issues des convolutions et des produits matriciels pour un échantillon. Vide&#xa0;: celles du modèle choisi.</translation>
    </message>
    <message>
        <source>accounting.metric: must be %1, not &quot;%2&quot;.</source>
        <translation>accounting.metric: doit être %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>estimate.score: %1 lies from 0 to 1.</source>
        <translation>estimate.score: cette métrique (%1) va de 0 à 1.</translation>
    </message>
    <message>
        <source>Speed in TF32</source>
        <translation>Vitesse en TF32</translation>
    </message>
    <message>
        <source>Speed in FP16</source>
        <translation>Vitesse en FP16</translation>
    </message>
    <message>
        <source>Speed in BF16</source>
        <translation>Vitesse en BF16</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Host power</source>
        <translation>Puissance de l&apos;hôte</translation>
    </message>
    <message>
        <source>Memory traffic, fused kernels</source>
        <translation>Trafic mémoire, noyaux fusionnés</translation>
    </message>
    <message>
        <source>Power at light load</source>
        <translation>Puissance à faible charge</translation>
    </message>
    <message>
        <source>Power at full load</source>
        <translation>Puissance à pleine charge</translation>
    </message>
    <message>
        <source>Embodied carbon without the host</source>
        <translation>Carbone intrinsèque sans l&apos;hôte</translation>
    </message>
    <message>
        <source>Rent at AWS</source>
        <translation>Location chez AWS</translation>
    </message>
    <message>
        <source>Rent at Azure</source>
        <translation>Location chez Azure</translation>
    </message>
    <message>
        <source>Rent at Google Cloud</source>
        <translation>Location chez Google Cloud</translation>
    </message>
    <message>
        <source>Household tariff</source>
        <translation>Tarif des ménages</translation>
    </message>
    <message>
        <source>Business tariff</source>
        <translation>Tarif des entreprises</translation>
    </message>
    <message>
        <source>Rent of a small server</source>
        <translation>Location d&apos;un petit serveur</translation>
    </message>
    <message>
        <source>Storage for a month</source>
        <translation>Stockage pour un mois</translation>
    </message>
    <message>
        <source>the model&apos;s &quot;%1&quot; is damaged.</source>
        <translation>le champ «&#xa0;%1&#xa0;» du modèle est endommagé.</translation>
    </message>
    <message>
        <source>What the whole machine draws while it trains. Empty: the device under its load, and its host.</source>
        <translation>Ce que consomme toute la machine pendant l&apos;entraînement. Vide&#xa0;: l&apos;appareil sous sa charge, et son hôte.</translation>
    </message>
    <message>
        <source>Cards or processors in one machine. They share each batch.</source>
        <translation>Les cartes ou processeurs d&apos;une machine. Ils se partagent chaque lot.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>It sets time, power and memory, not accuracy. Automatic: 16 bits for language models, and PyTorch&apos;s default for the others.</source>
        <translation>Elle détermine la durée, la puissance et la mémoire, pas l&apos;exactitude. Automatique&#xa0;: 16 bits pour les modèles de langage, et la valeur par défaut de PyTorch pour les autres.</translation>
    </message>
    <message>
        <source>Kind of link</source>
        <translation>Type de liaison</translation>
    </message>
    <message>
        <source>It sets the network&apos;s energy for each GB. Wi-Fi counts as fixed. The server ignores it.</source>
        <translation>Détermine l&apos;énergie du réseau par Go. Le Wi-Fi compte comme une ligne fixe. Le serveur l&apos;ignore.</translation>
    </message>
    <message>
        <source>Fixed line or Wi-Fi</source>
        <translation>Ligne fixe ou Wi-Fi</translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation>Mobile</translation>
    </message>
    <message>
        <source>Between data centres</source>
        <translation>Entre centres de données</translation>
    </message>
    <message>
        <source>Samples a client</source>
        <translation>Échantillons par client</translation>
    </message>
    <message>
        <source>Training samples that each client of the group holds. Empty: an even share of the rest. The server ignores it.</source>
        <translation>Les échantillons d&apos;entraînement de chaque client du groupe. Vide&#xa0;: une part égale du reste. Le serveur l&apos;ignore.</translation>
    </message>
    <message>
        <source>What the whole machine draws while it waits.</source>
        <translation>Ce que consomme toute la machine en attente.</translation>
    </message>
    <message>
        <source>What the rest of the machine draws, training or waiting; 0 leaves it out. It is not added to a power that you give.</source>
        <translation>Ce que consomme le reste de la machine, en entraînement ou en attente&#xa0;; 0 l&apos;omet. Cela ne s&apos;ajoute pas à une puissance que vous indiquez.</translation>
    </message>
    <message>
        <source>Data loading</source>
        <translation>Chargement des données</translation>
    </message>
    <message>
        <source>The host reads and prepares each sample. Turn it off for data that is ready in memory.</source>
        <translation>L&apos;hôte lit et prépare chaque échantillon. Désactivez ce réglage pour des données déjà prêtes en mémoire.</translation>
    </message>
    <message>
        <source>A client&apos;s time in a round beyond training and transfers. Empty: the catalogue&apos;s, or none with your own timing. The server ignores it.</source>
        <translation>Le temps d&apos;un client dans un tour, hors entraînement et transferts. Vide&#xa0;: celui du catalogue, ou aucun avec votre propre durée. Le serveur l&apos;ignore.</translation>
    </message>
    <message>
        <source>Of one device. It is only used to warn of a model that does not fit.</source>
        <translation>Celle d&apos;un appareil. Elle ne sert qu&apos;à signaler un modèle qui n&apos;y tient pas.</translation>
    </message>
    <message>
        <source>Emitted in making one machine. It counts in the life-cycle boundary.</source>
        <translation>Émis pour fabriquer une machine. Compte dans le périmètre du cycle de vie.</translation>
    </message>
    <message>
        <source>Facility energy ÷ equipment energy. Empty: a cloud region&apos;s own, else 1.56 for the server and for data-centre hardware, and 1 for other clients.</source>
        <translation>Énergie du bâtiment ÷ énergie des équipements. Vide&#xa0;: la valeur de la région cloud, sinon 1,56 pour le serveur et le matériel de centre de données, et 1 pour les autres clients.</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>Prix de l&apos;électricité</translation>
    </message>
    <message>
        <source>Your tariff, in the study&apos;s currency. Empty: the country&apos;s, for households or businesses.</source>
        <translation>Votre tarif, dans la devise de l&apos;étude. Vide&#xa0;: celui du pays, pour les ménages ou les entreprises.</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Location</translation>
    </message>
    <message>
        <source>What one rented machine costs, its electricity included. Empty: the list price in a cloud region, and no rent elsewhere.</source>
        <translation>Ce que coûte une machine louée, électricité comprise. Vide&#xa0;: le prix catalogue dans une région cloud, et aucune location ailleurs.</translation>
    </message>
    <message>
        <source>Egress price</source>
        <translation>Prix du trafic sortant</translation>
    </message>
    <message>
        <source>For data that the site sends. Empty: the list price in a cloud region, and none elsewhere.</source>
        <translation>Pour les données que le site envoie. Vide&#xa0;: le prix catalogue dans une région cloud, et aucun ailleurs.</translation>
    </message>
    <message>
        <source>Storage price</source>
        <translation>Prix du stockage</translation>
    </message>
    <message>
        <source>For a month of keeping the pooled data. Empty: the list price in a cloud region, and its electricity elsewhere. Clients ignore it.</source>
        <translation>Pour un mois de conservation des données centralisées. Vide&#xa0;: le prix catalogue dans une région cloud, et son électricité ailleurs. Les clients l&apos;ignorent.</translation>
    </message>
    <message>
        <source>Source of prices</source>
        <translation>Source des prix</translation>
    </message>
    <message>
        <source>Where your own prices came from, and when. The ledger prints it.</source>
        <translation>L&apos;origine et la date de vos propres prix. Le registre les indique.</translation>
    </message>
    <message>
        <source>the ImageNet weights are ResNet-18&apos;s. Choose resnet18, or set the weights to none or to a file.</source>
        <translation>les poids ImageNet sont ceux de ResNet-18. Choisissez resnet18, ou réglez les poids sur none ou sur un fichier.</translation>
    </message>
    <message>
        <source>%1 can only be estimated. Set training.source to estimate, or export a model of your own as .pt2.</source>
        <translation>%1 ne peut être qu&apos;estimé. Réglez training.source sur estimate, ou exportez votre propre modèle en .pt2.</translation>
    </message>
    <message>
        <source>%1 compares the clients&apos; updates one by one, and %2 protects only their sum. Choose another strategy, or turn it off.</source>
        <translation>%1 compare une à une les mises à jour des clients, et %2 ne protège que leur somme. Choisissez une autre stratégie ou désactivez ce réglage.</translation>
    </message>
    <message>
        <source>training.secure_aggregation masks every value at full width, so that nothing is left to compress. Set the compression to none, or turn it off.</source>
        <translation>training.secure_aggregation masque chaque valeur sur toute sa largeur&#xa0;; il ne reste donc rien à compresser. Réglez la compression sur none ou désactivez ce réglage.</translation>
    </message>
    <message>
        <source>top_k carries part of an update into later rounds, which training.differential_privacy does not cover. Choose fp16 or int8, or turn it off.</source>
        <translation>top_k reporte une partie d&apos;une mise à jour aux tours suivants, ce que training.differential_privacy ne couvre pas. Choisissez fp16 ou int8, ou désactivez ce réglage.</translation>
    </message>
    <message>
        <source>top_k leaves most of an update at zero, so %1 would discard what was sent. Choose fp16 or int8, or another training.strategy.</source>
        <translation>top_k laisse à zéro l&apos;essentiel d&apos;une mise à jour&#xa0;; %1 écarterait donc ce qui a été envoyé. Choisissez fp16 ou int8, ou une autre training.strategy.</translation>
    </message>
    <message>
        <source>%1 also sends each client&apos;s mean gradient, which training.differential_privacy does not cover. Choose another strategy, or turn it off.</source>
        <translation>%1 envoie aussi le gradient moyen de chaque client, ce que training.differential_privacy ne couvre pas. Choisissez une autre stratégie ou désactivez ce réglage.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 clients a round. Raise training.participation or training.clients.</source>
        <translation>%1 exige au moins %2 clients par tour. Augmentez training.participation ou training.clients.</translation>
    </message>
    <message>
        <source>Predict a class or a number. Automatic: a number when the labels look like measurements.</source>
        <translation>Prédire une classe ou un nombre. Automatique&#xa0;: un nombre si les étiquettes ressemblent à des mesures.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Classification</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Régression</translation>
    </message>
    <message>
        <source>Site column</source>
        <translation>Colonne de site</translation>
    </message>
    <message>
        <source>In a CSV dataset, the column that says which site holds a row.</source>
        <translation>Dans un jeu de données CSV, la colonne qui indique quel site détient une ligne.</translation>
    </message>
    <message>
        <source>Columns left out</source>
        <translation>Colonnes omises</translation>
    </message>
    <message>
        <source>Headings that the model must not learn from, separated by semicolons.</source>
        <translation>Les en-têtes des colonnes dont le modèle ne doit pas apprendre, séparés par des points-virgules.</translation>
    </message>
    <message>
        <source>Other column roles</source>
        <translation>Autres rôles de colonnes</translation>
    </message>
    <message>
        <source>HEADING=ROLE, separated by semicolons. A role is number, category, split, file or flag.</source>
        <translation>EN-TÊTE=RÔLE, séparés par des points-virgules. Un rôle est number, category, split, file ou flag.</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Ligne d&apos;en-têtes</translation>
    </message>
    <message>
        <source>The line that holds a table&apos;s headings, or 0 if it has none. Empty: it is found.</source>
        <translation>La ligne des en-têtes d&apos;un tableau, ou 0 s&apos;il n&apos;en a pas. Vide&#xa0;: elle est détectée.</translation>
    </message>
    <message>
        <source>Image labels</source>
        <translation>Étiquettes des images</translation>
    </message>
    <message>
        <source>Where a folder of images says each image&apos;s class and site.</source>
        <translation>Où un dossier d&apos;images indique la classe et le site de chaque image.</translation>
    </message>
    <message>
        <source>A folder for each class</source>
        <translation>Un dossier par classe</translation>
    </message>
    <message>
        <source>A folder for each site, then class</source>
        <translation>Un dossier par site, puis par classe</translation>
    </message>
    <message>
        <source>A folder for each class, then site</source>
        <translation>Un dossier par classe, puis par site</translation>
    </message>
    <message>
        <source>A table beside the images</source>
        <translation>Un tableau à côté des images</translation>
    </message>
    <message>
        <source>Keep the data&apos;s sites</source>
        <translation>Garder les sites des données</translation>
    </message>
    <message>
        <source>Recognise sites in the data, test each on its own rows, and bill it to the group of its name.</source>
        <translation>Reconnaître les sites dans les données, tester chacun sur ses propres lignes et l&apos;imputer au groupe du même nom.</translation>
    </message>
    <message>
        <source>A built-in model, or the path of a .pt2 export or of a Hugging Face config.json.</source>
        <translation>Un modèle intégré, ou le chemin d&apos;un export .pt2 ou d&apos;un config.json de Hugging Face.</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>Longueur de séquence</translation>
    </message>
    <message>
        <source>Tokens in one sample. Empty: the model&apos;s usual number.</source>
        <translation>Les jetons d&apos;un échantillon. Vide&#xa0;: le nombre habituel du modèle.</translation>
    </message>
    <message>
        <source>Training only the last layer, or small LoRA adapters, is quicker and sends far less.</source>
        <translation>N&apos;entraîner que la dernière couche, ou de petits adaptateurs LoRA, est plus rapide et envoie bien moins de données.</translation>
    </message>
    <message>
        <source>LoRA adapters</source>
        <translation>Adaptateurs LoRA</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>Rang LoRA</translation>
    </message>
    <message>
        <source>The width of the adapters on attention&apos;s query and value projections.</source>
        <translation>La largeur des adaptateurs sur les projections de requête et de valeur de l&apos;attention.</translation>
    </message>
    <message>
        <source>Most local steps</source>
        <translation>Pas locaux max.</translation>
    </message>
    <message>
        <source>A client stops after this many steps in a round. Empty: it finishes its epochs.</source>
        <translation>Un client s&apos;arrête après ce nombre de pas dans un tour. Vide&#xa0;: il termine ses époques.</translation>
    </message>
    <message>
        <source>Epochs a round</source>
        <translation>Époques par tour</translation>
    </message>
    <message>
        <source>Below 1, pooled training is tested after each such part of an epoch, drawn at random.</source>
        <translation>Sous 1, l&apos;entraînement centralisé est testé après chaque fraction d&apos;époque de cette taille, tirée au hasard.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Compression</translation>
    </message>
    <message>
        <source>Shrinks what clients upload. Only a simulation shows what that costs in quality.</source>
        <translation>Réduit ce que les clients envoient. Seule une simulation montre ce que cela coûte en qualité.</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 bits</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 bits</translation>
    </message>
    <message>
        <source>Top-k</source>
        <translation>Top-k</translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation>Part conservée</translation>
    </message>
    <message>
        <source>Only this share of an update, its largest values, is sent. The rest joins the next one.</source>
        <translation>Seule cette part d&apos;une mise à jour, ses plus grandes valeurs, est envoyée. Le reste s&apos;ajoute à la suivante.</translation>
    </message>
    <message>
        <source>Compress downloads</source>
        <translation>Compresser les téléchargements</translation>
    </message>
    <message>
        <source>The server compresses each round&apos;s change too. A client fetches all those that it missed, or the whole model if that is smaller.</source>
        <translation>Le serveur compresse aussi la modification de chaque tour. Un client récupère toutes celles qu&apos;il a manquées, ou le modèle entier s&apos;il est plus petit.</translation>
    </message>
    <message>
        <source>Learning-rate decay</source>
        <translation>Décroissance du taux</translation>
    </message>
    <message>
        <source>Cosine lowers the learning rate from round to round, towards zero after the last.</source>
        <translation>Cosinus abaisse le taux d&apos;apprentissage de tour en tour, vers zéro après le dernier.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Cosinus</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Décroissance des poids</translation>
    </message>
    <message>
        <source>This multiple of each weight is added to its gradient, as in PyTorch&apos;s SGD and Adam.</source>
        <translation>Ce multiple de chaque poids est ajouté à son gradient, comme dans SGD et Adam de PyTorch.</translation>
    </message>
    <message>
        <source>Measures robustness, explanations and leakage after training; slow on large models.</source>
        <translation>Mesure la robustesse, les explications et les fuites après l&apos;entraînement&#xa0;; lent sur les grands modèles.</translation>
    </message>
    <message>
        <source>Most of it holds state for each client, as local-only training, SCAFFOLD, top-k compression, personalisation and the robust strategies must: lower training.clients, or choose a smaller model.</source>
        <translation>L&apos;essentiel sert à l&apos;état de chaque client, qu&apos;exigent l&apos;entraînement local seul, SCAFFOLD, la compression top-k, la personnalisation et les stratégies robustes&#xa0;: réduisez training.clients ou choisissez un modèle plus petit.</translation>
    </message>
    <message>
        <source>training.model: this model reads images, and the dataset is a table. Choose mlp.</source>
        <translation>training.model: ce modèle lit des images, or le jeu de données est un tableau. Choisissez mlp.</translation>
    </message>
    <message>
        <source>training.image_size: this model needs images of at least %1 pixels a side, and these have %2.</source>
        <translation>training.image_size: ce modèle exige des images d&apos;au moins %1 pixels de côté, et celles-ci en ont %2.</translation>
    </message>
    <message>
        <source>%1: %2 was exported for %3, not %4. Leave the setting empty, or export the model again.</source>
        <translation>%1: %2 a été exporté pour %3, et non %4. Laissez le réglage vide, ou réexportez le modèle.</translation>
    </message>
    <message>
        <source>Without estimate.flops_per_sample, 6 FLOPs a trained parameter and 4 a frozen one are assumed for each token.</source>
        <translation>Sans estimate.flops_per_sample, on suppose pour chaque jeton 6 FLOP par paramètre entraîné et 4 par paramètre gelé.</translation>
    </message>
    <message>
        <source>Without estimate.activations, they are guessed from the FLOPs and the layers&apos; width.</source>
        <translation>Sans estimate.activations, les activations sont supposées d&apos;après les FLOP et la largeur des couches.</translation>
    </message>
    <message>
        <source>Their datasets or accounting boundaries differ, so their quality and CO₂e do not compare like with like.</source>
        <translation>Leurs jeux de données ou leurs périmètres diffèrent&#xa0;; leur qualité et leur CO₂e ne sont donc pas directement comparables.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3, for %4 CO₂e.</source>
        <translation>%1&#xa0;: de %2 à %3, pour %4 de CO₂e.</translation>
    </message>
    <message>
        <source>It needs classes, and regression has none.</source>
        <translation>Il faut des classes, et une régression n&apos;en a pas.</translation>
    </message>
    <message>
        <source>Modelled from the mix of classes for %1 of %2 clients, which have no test samples of their own.</source>
        <translation>Modélisé d&apos;après la répartition des classes pour %1 clients sur %2, qui n&apos;ont pas leurs propres échantillons de test.</translation>
    </message>
    <message>
        <source>It needs a score above 0, in a metric that rises from 0 to 1.</source>
        <translation>Il faut un score supérieur à 0, dans une métrique qui croît de 0 à 1.</translation>
    </message>
    <message>
        <source>The score was typed in, not measured.</source>
        <translation>Le score a été saisi, et non mesuré.</translation>
    </message>
    <message>
        <source>Nothing was trained: our runs are replayed from %1. --train-again trains them, and needs their data (see fedprint-cli datasets).</source>
        <translation>Rien n&apos;a été entraîné&#xa0;: nos exécutions sont rejouées depuis %1. --train-again les entraîne et a besoin de leurs données (voir fedprint-cli datasets).</translation>
    </message>
    <message>
        <source>No scenario is named &quot;%1&quot;.</source>
        <translation>Aucun scénario ne s&apos;appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The paper gives no learning rate or batch size. The examples assume 0.01 and 32, with momentum 0.9, and price our rounds at the paper&apos;s times, powers and grid.</source>
        <translation>L&apos;article ne donne ni taux d&apos;apprentissage ni taille de lot. Les exemples supposent 0,01 et 32, avec une inertie de 0,9, et chiffrent nos tours avec les durées, les puissances et l&apos;intensité carbone de l&apos;article.</translation>
    </message>
    <message>
        <source>%1 of %2 cells agree to the last printed digit, give or take one. That checks the paper&apos;s equation, not its experiments: the rounds and times are typed in, and %3 cells use a grid intensity fitted to the same tables. --table runs has the rounds that we needed.</source>
        <translation>%1 cellules sur %2 concordent jusqu&apos;au dernier chiffre publié, à une unité près. Cela vérifie l&apos;équation de l&apos;article, pas ses expériences&#xa0;: les tours et les durées sont recopiés, et %3 cellules utilisent une intensité carbone ajustée sur ces mêmes tableaux. --table runs donne les tours qu&apos;il nous a fallu.</translation>
    </message>
    <message>
        <source>The paper&apos;s method is full fine-tuning, in the full_ columns; where full_image_size is below %1, the images were scaled down. The head_ columns train only the last layer.</source>
        <translation>La méthode de l&apos;article est l&apos;ajustement complet, dans les colonnes full_&#xa0;; là où full_image_size est inférieur à %1, les images ont été réduites. Dans les colonnes head_, seule la dernière couche est entraînée.</translation>
    </message>
    <message>
        <source>Give the size of a sample: pooling has to upload them.</source>
        <translation>Indiquez la taille d&apos;un échantillon&#xa0;: en centralisé, il faut les envoyer.</translation>
    </message>
    <message>
        <source>Federate, or pool the data?</source>
        <translation>Fédérer ou centraliser les données&#xa0;?</translation>
    </message>
    <message>
        <source>The sizes that were typed in for the earlier model have been cleared.</source>
        <translation>Les tailles saisies pour le modèle précédent ont été effacées.</translation>
    </message>
    <message>
        <source>%1 is not %2, which has %3 classes of images in %4 channels. To train on it, give its path as the option&apos;s dataset.</source>
        <translation>%1 n&apos;est pas %2, qui a %3 classes d&apos;images à %4 canaux. Pour entraîner dessus, indiquez son chemin comme jeu de données de l&apos;option.</translation>
    </message>
    <message>
        <source>Mean and spread over repeats</source>
        <translation>Moyenne et dispersion sur les répétitions</translation>
    </message>
    <message>
        <source>Trust pillars in plain words</source>
        <translation>Piliers de confiance en clair</translation>
    </message>
    <message>
        <source>groups: there must be at least one.</source>
        <translation>groups: il en faut au moins un.</translation>
    </message>
    <message>
        <source>Trust fact sheet, weights and bounds</source>
        <translation>Fiche, poids et bornes de confiance</translation>
    </message>
    <message>
        <source>Server&apos;s building overhead (PUE)</source>
        <translation>Surcoût du bâtiment du serveur (PUE)</translation>
    </message>
    <message>
        <source>Building overhead, %1</source>
        <translation>Surcoût du bâtiment, %1</translation>
    </message>
    <message>
        <source>Chance in training</source>
        <translation>Hasard de l&apos;entraînement</translation>
    </message>
    <message>
        <source>Chance in training the baseline</source>
        <translation>Hasard de l&apos;entraînement de la référence</translation>
    </message>
    <message>
        <source>No group of the fleet has the name of these sites in the data, so chance decides where they are billed: %1.</source>
        <translation>Aucun groupe du parc ne porte le nom de ces sites des données&#xa0;; le hasard décide donc où ils sont imputés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Pooled training reads %1% of the data, so only that is uploaded and stored. Set network.raw_data_gb to pool more.</source>
        <translation>L&apos;entraînement centralisé lit %1&#xa0;% des données&#xa0;; seule cette part est donc envoyée et stockée. Définissez network.raw_data_gb pour en centraliser plus.</translation>
    </message>
    <message>
        <source>time kept × raw data × storage power × building overhead × grid intensity</source>
        <translation>durée de conservation × données brutes × puissance du stockage × surcoût du bâtiment × intensité carbone</translation>
    </message>
    <message>
        <source>Building overhead (PUE)</source>
        <translation>Surcoût du bâtiment (PUE)</translation>
    </message>
    <message>
        <source>training time × power × building overhead × grid intensity</source>
        <translation>durée d&apos;entraînement × puissance × surcoût du bâtiment × intensité carbone</translation>
    </message>
    <message>
        <source>time for the evaluations in the run record × power × building overhead × grid intensity</source>
        <translation>durée des évaluations du relevé d&apos;exécution × puissance × surcoût du bâtiment × intensité carbone</translation>
    </message>
    <message>
        <source>time for forward passes over held-out samples × power × building overhead × grid intensity</source>
        <translation>durée des passes avant sur les échantillons de test × puissance × surcoût du bâtiment × intensité carbone</translation>
    </message>
    <message>
        <source>clients × rounds × overhead per round × idle power × building overhead × grid intensity</source>
        <translation>clients × tours × surcoût par tour × puissance au repos × surcoût du bâtiment × intensité carbone</translation>
    </message>
    <message>
        <source>raw data ÷ link speed × idle power × building overhead × grid intensity</source>
        <translation>données brutes ÷ débit × puissance au repos × surcoût du bâtiment × intensité carbone</translation>
    </message>
    <message>
        <source>wait for the slowest client and for transfers × idle power × building overhead × grid intensity</source>
        <translation>attente du client le plus lent et des transferts × puissance au repos × surcoût du bâtiment × intensité carbone</translation>
    </message>
    <message>
        <source>updates × 2 FLOPs a parameter ÷ speed × power × building overhead × grid intensity</source>
        <translation>mises à jour × 2 FLOP par paramètre ÷ vitesse × puissance × surcoût du bâtiment × intensité carbone</translation>
    </message>
    <message>
        <source>duration of the run × idle power × building overhead × grid intensity</source>
        <translation>durée de l&apos;exécution × puissance au repos × surcoût du bâtiment × intensité carbone</translation>
    </message>
    <message>
        <source>%1 is a compressed BMP. Save it as PNG.</source>
        <translation>%1 est un BMP compressé. Enregistrez-le en PNG.</translation>
    </message>
    <message>
        <source>Training used single precision, since bfloat16 is not available for this model on this device.</source>
        <translation>L&apos;entraînement s&apos;est fait en simple précision, car bfloat16 n&apos;est pas disponible pour ce modèle sur cet appareil.</translation>
    </message>
    <message>
        <source>Size of one sample</source>
        <translation>Taille d&apos;un échantillon</translation>
    </message>
    <message>
        <source>As the sites store it. Empty: as in the dataset, or the usual size of the model&apos;s text or audio.</source>
        <translation>Tel que les sites le stockent. Vide&#xa0;: comme dans le jeu de données, ou la taille usuelle du texte ou de l&apos;audio du modèle.</translation>
    </message>
    <message>
        <source>What the sites send to the data centre, once. Empty: the samples that pooled training reads, times their size.</source>
        <translation>Ce que les sites envoient une fois au centre de données. Vide&#xa0;: les échantillons que lit l&apos;entraînement centralisé, multipliés par leur taille.</translation>
    </message>
    <message>
        <source>Extrapolate: batch size</source>
        <translation>Extrapoler&#xa0;: taille de lot</translation>
    </message>
    <message>
        <source>Host power while waiting</source>
        <translation>Puissance de l&apos;hôte en attente</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmétique</translation>
    </message>
    <message>
        <source>bfloat16 rounds the factors of matrix products, so that a processor that has it simulates sooner. It does not change how the sites are priced.</source>
        <translation>bfloat16 arrondit les facteurs des produits matriciels, si bien qu&apos;un processeur qui le prend en charge simule plus vite. Cela ne change pas la façon de chiffrer les sites.</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>Simple précision</translation>
    </message>
    <message>
        <source>bfloat16</source>
        <translation>bfloat16</translation>
    </message>
    <message>
        <source>Relative to the others of its group. Empty: the preset&apos;s (Safeguards: %1).</source>
        <translation>Relatif aux autres de son groupe. Vide&#xa0;: celui du préréglage (Protections&#xa0;: %1).</translation>
    </message>
    <message>
        <source>Safeguards credits what protects the data and the model, and nothing that is untested. The others are Feng et al.&apos;s 34 metrics, without or with four more that are measured.</source>
        <translation>«&#xa0;Protections&#xa0;» valorise ce qui protège les données et le modèle, et rien qui ne soit testé. Les autres sont les 34 métriques de Feng et al., sans ou avec quatre autres qui sont mesurées.</translation>
    </message>
    <message>
        <source>Feng et al., extended</source>
        <translation>Feng et al., étendu</translation>
    </message>
    <message>
        <source>Safeguards</source>
        <translation>Protections</translation>
    </message>
    <message>
        <source>Train to a higher accuracy, and prefer a smaller network, which is harder to fool.</source>
        <translation>Entraînez jusqu&apos;à une meilleure exactitude, et préférez un réseau plus petit, plus difficile à tromper.</translation>
    </message>
    <message>
        <source>Train to a higher accuracy, and stop before the model learns its data by heart.</source>
        <translation>Entraînez jusqu&apos;à une meilleure exactitude, et arrêtez avant que le modèle n&apos;apprenne ses données par cœur.</translation>
    </message>
    <message>
        <source>Turn on personalisation, so that each site adapts the model to its own data.</source>
        <translation>Activez la personnalisation, pour que chaque site adapte le modèle à ses propres données.</translation>
    </message>
    <message>
        <source>Gain over guessing</source>
        <translation>Gain sur le hasard</translation>
    </message>
    <message>
        <source>How much of the way from guessing to a perfect score the model has come.</source>
        <translation>La part du chemin que le modèle a parcourue entre le hasard et un score parfait.</translation>
    </message>
    <message>
        <source>Robust aggregation</source>
        <translation>Agrégation robuste</translation>
    </message>
    <message>
        <source>Whether the others are shielded from a faulty or hostile site.</source>
        <translation>Indique si les autres sont protégés d&apos;un site défaillant ou malveillant.</translation>
    </message>
    <message>
        <source>Combine the sites&apos; updates by their median, so that a faulty site is outvoted.</source>
        <translation>Combinez les mises à jour des sites par leur médiane, pour qu&apos;un site défaillant soit mis en minorité.</translation>
    </message>
    <message>
        <source>Use differential privacy, with a budget that is tight enough to mean something.</source>
        <translation>Utilisez la confidentialité différentielle, avec un budget assez strict pour avoir un sens.</translation>
    </message>
    <message>
        <source>Strength of the guarantee</source>
        <translation>Force de la garantie</translation>
    </message>
    <message>
        <source>How tightly differential privacy limits what the model gives away about a site.</source>
        <translation>À quel point la confidentialité différentielle limite ce que le modèle révèle d&apos;un site.</translation>
    </message>
    <message>
        <source>Use differential privacy with a tight budget, and check what it costs in quality.</source>
        <translation>Utilisez la confidentialité différentielle avec un budget strict, et vérifiez ce qu&apos;elle coûte en qualité.</translation>
    </message>
    <message>
        <source>Use differential privacy with a tighter budget, or federate more sites.</source>
        <translation>Utilisez la confidentialité différentielle avec un budget plus strict, ou fédérez plus de sites.</translation>
    </message>
    <message>
        <source>Keep the model from learning records by heart: use more data, or fewer passes over it.</source>
        <translation>Empêchez le modèle d&apos;apprendre des enregistrements par cœur&#xa0;: utilisez plus de données, ou moins de passes.</translation>
    </message>
    <message>
        <source>Who sees the data</source>
        <translation>Qui voit les données</translation>
    </message>
    <message>
        <source>Data stays on site</source>
        <translation>Données gardées sur site</translation>
    </message>
    <message>
        <source>Whether the records stay with those who hold them.</source>
        <translation>Indique si les données restent chez ceux qui les détiennent.</translation>
    </message>
    <message>
        <source>Federate, so that the records stay where they are.</source>
        <translation>Fédérez, pour que les données restent où elles sont.</translation>
    </message>
    <message>
        <source>Whether each site&apos;s contribution is hidden from the server.</source>
        <translation>Indique si la contribution de chaque site est cachée au serveur.</translation>
    </message>
    <message>
        <source>Use secure aggregation among three or more sites a round, so that the server sees only their sum.</source>
        <translation>Utilisez l&apos;agrégation sécurisée entre au moins trois sites par tour, pour que le serveur ne voie que leur somme.</translation>
    </message>
    <message>
        <source>Select the sites in turn, or let more of them take part in each round.</source>
        <translation>Sélectionnez les sites à tour de rôle, ou faites-en participer davantage à chaque tour.</translation>
    </message>
    <message>
        <source>Train until the model relies on a few telling inputs, not on all alike.</source>
        <translation>Entraînez jusqu&apos;à ce que le modèle s&apos;appuie sur quelques entrées parlantes, et non sur toutes également.</translation>
    </message>
    <message>
        <source>Show users which inputs swayed an answer, and declare it in the fact sheet.</source>
        <translation>Montrez aux utilisateurs quelles entrées ont influencé une réponse, et déclarez-le dans la fiche.</translation>
    </message>
    <message>
        <source>Select some of the sites for each round, so that none is always needed.</source>
        <translation>Sélectionnez une partie des sites à chaque tour, pour qu&apos;aucun ne soit toujours nécessaire.</translation>
    </message>
    <message>
        <source>Combine updates by their trimmed mean, though the methods are rated almost alike.</source>
        <translation>Combinez les mises à jour par leur moyenne tronquée, même si les méthodes sont notées presque pareil.</translation>
    </message>
    <message>
        <source>How lightly the training weighs on the climate.</source>
        <translation>À quel point l&apos;entraînement pèse peu sur le climat.</translation>
    </message>
    <message>
        <source>Make fewer passes over the data in each round.</source>
        <translation>Faites moins de passes sur les données à chaque tour.</translation>
    </message>
    <message>
        <source>Choose a smaller network, or train only its last layer.</source>
        <translation>Choisissez un réseau plus petit, ou n&apos;entraînez que sa dernière couche.</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Empreinte</translation>
    </message>
    <message>
        <source>CO₂e a year</source>
        <translation>CO₂e par an</translation>
    </message>
    <message>
        <source>Cut the largest part of the footprint.</source>
        <translation>Réduisez la plus grande composante de l&apos;empreinte.</translation>
    </message>
    <message>
        <source>Others without a rank: %1.</source>
        <translation>Autres options sans rang&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The scores rest on different metrics, so ranks count only what the options share.</source>
        <translation>Les scores reposent sur des métriques différentes&#xa0;; les rangs ne comptent donc que ce que les options ont en commun.</translation>
    </message>
    <message>
        <source>Robust aggregation earns nothing here: it outvotes too few of a round&apos;s sites.</source>
        <translation>L&apos;agrégation robuste ne rapporte rien ici&#xa0;: elle met en minorité trop peu des sites d&apos;un tour.</translation>
    </message>
    <message>
        <source>Secure aggregation earns nothing here: with fewer than three sites a round, the sum gives each away.</source>
        <translation>L&apos;agrégation sécurisée ne rapporte rien ici&#xa0;: avec moins de trois sites par tour, la somme trahit chacun d&apos;eux.</translation>
    </message>
    <message>
        <source>Nothing leaves a site that trains alone.</source>
        <translation>Rien ne quitte un site qui entraîne seul.</translation>
    </message>
    <message>
        <source>Differential privacy earns nothing here: by our judgement, a budget (ε) of %1 or more promises nothing.</source>
        <translation>La confidentialité différentielle ne rapporte rien ici&#xa0;: à notre avis, un budget (ε) de %1 ou plus ne garantit rien.</translation>
    </message>
    <message>
        <source>Differential privacy earns nothing here: by our judgement, its chance of failing (δ) is too high for this many sites.</source>
        <translation>La confidentialité différentielle ne rapporte rien ici&#xa0;: à notre avis, sa probabilité d&apos;échec (δ) est trop élevée pour autant de sites.</translation>
    </message>
    <message>
        <source>The run does not record it.</source>
        <translation>L&apos;exécution ne l&apos;enregistre pas.</translation>
    </message>
    <message>
        <source>The run records no class counts.</source>
        <translation>L&apos;exécution n&apos;enregistre pas d&apos;effectifs par classe.</translation>
    </message>
    <message>
        <source>The run does not say which clients took part.</source>
        <translation>L&apos;exécution n&apos;indique pas quels clients ont participé.</translation>
    </message>
    <message>
        <source>The run records no score.</source>
        <translation>L&apos;exécution n&apos;enregistre aucun score.</translation>
    </message>
    <message>
        <source>The run does not record what guessing would score.</source>
        <translation>L&apos;exécution n&apos;enregistre pas le score qu&apos;obtiendrait le hasard.</translation>
    </message>
    <message>
        <source>A text that is only a placeholder earns nothing.</source>
        <translation>Un texte de simple remplissage ne rapporte rien.</translation>
    </message>
    <message>
        <source>Pooled training is assumed to reach the same quality in 1/%1 of its planned passes over the data: set estimate.extra_passes, or simulate both.</source>
        <translation>On suppose que l&apos;entraînement centralisé atteint la même qualité en 1/%1 de ses passes prévues&#xa0;: définissez estimate.extra_passes, ou simulez les deux.</translation>
    </message>
    <message>
        <source>Frozen weights, sent once a year</source>
        <translation>Poids gelés, envoyés une fois par an</translation>
    </message>
    <message>
        <source>Frozen weights, sent for every run</source>
        <translation>Poids gelés, envoyés à chaque exécution</translation>
    </message>
    <message>
        <source>Idle host power, added</source>
        <translation>Puissance de l&apos;hôte au repos, ajoutée</translation>
    </message>
    <message>
        <source>training.model: the dataset holds the token %1, and %2 has rows for only %3 tokens.</source>
        <translation>training.model: le jeu de données contient le jeton %1, mais %2 n&apos;a de lignes que pour %3 jetons.</translation>
    </message>
    <message>
        <source>Sites keep the frozen weights</source>
        <translation>Les sites gardent les poids gelés</translation>
    </message>
    <message>
        <source>A site downloads the frozen part of the model once a year. Otherwise it does so for every run.</source>
        <translation>Un site télécharge la partie gelée du modèle une fois par an. Sinon, il le fait à chaque exécution.</translation>
    </message>
    <message>
        <source>Pooled training is timed in batches of this size, as suits more data. Empty: as in the run.</source>
        <translation>Calcule la durée de l&apos;entraînement centralisé avec des lots de cette taille, adaptée à plus de données. Vide&#xa0;: comme dans l&apos;exécution.</translation>
    </message>
    <message>
        <source>What all of a year&apos;s runs emit. Each tenfold rise lowers the score as much.</source>
        <translation>Ce qu&apos;émettent toutes les exécutions d&apos;une année. Chaque multiplication par dix coûte le même nombre de points.</translation>
    </message>
</context>
<context>
    <name>fedprint::TradeoffView</name>
    <message>
        <source>Log scale</source>
        <translation>Échelle log</translation>
    </message>
    <message>
        <source>Training… The trade-off appears with the first result.</source>
        <translation>Entraînement… Le compromis apparaîtra au premier résultat.</translation>
    </message>
    <message>
        <source>Against cost</source>
        <translation>Selon le coût</translation>
    </message>
</context>
<context>
    <name>fedprint::TrustDetailPanel</name>
    <message>
        <source>Raw: %1.</source>
        <translation>Brut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>The set of weights to start from</source>
        <translation>Le jeu de poids de départ</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Préréglage</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Bornes</translation>
    </message>
    <message>
        <source>Trust score</source>
        <translation>Score de confiance</translation>
    </message>
    <message>
        <source>To raise it: %1</source>
        <translation>Pour l&apos;améliorer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change the weight of %1</source>
        <translation>Modifier le poids de %1</translation>
    </message>
    <message>
        <source>Change the bounds of %1</source>
        <translation>Modifier les bornes de %1</translation>
    </message>
    <message>
        <source>Put every option&apos;s weights and bounds back to the preset&apos;s</source>
        <translation>Rétablir les poids et les bornes du préréglage dans toutes les options</translation>
    </message>
    <message>
        <source>Its share of its group&apos;s weight, in every option</source>
        <translation>Sa part du poids de son groupe, dans toutes les options</translation>
    </message>
    <message>
        <source>The lower bound of its scale, in every option</source>
        <translation>La borne inférieure de son échelle, dans toutes les options</translation>
    </message>
    <message>
        <source>The upper bound of its scale, in every option</source>
        <translation>La borne supérieure de son échelle, dans toutes les options</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>Click a spoke or a row to open it. Greyed rows carry no weight.</source>
        <translation>Cliquez sur un axe ou une ligne pour l&apos;ouvrir. Les lignes grisées n&apos;ont aucun poids.</translation>
    </message>
    <message>
        <source>Use a preset&apos;s trust weights</source>
        <translation>Utiliser les poids de confiance d&apos;un préréglage</translation>
    </message>
</context>
<context>
    <name>fedprint::TrustTradeOffPage</name>
    <message>
        <source>Vertical axis</source>
        <translation>Axe vertical</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Axe horizontal</translation>
    </message>
    <message>
        <source>against</source>
        <translation>contre</translation>
    </message>
    <message>
        <source>All pillars</source>
        <translation>Tous les piliers</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>L&apos;option sélectionnée</translation>
    </message>
    <message>
        <source>Each option&apos;s scores</source>
        <translation>Scores de chaque option</translation>
    </message>
</context>
<context>
    <name>fedprint::TrustTreeModel</name>
    <message>
        <source>Trust score</source>
        <translation>Score de confiance</translation>
    </message>
    <message>
        <source>Raw value: %1</source>
        <translation>Valeur brute&#xa0;: %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>Rank among these</source>
        <translation>Rang parmi celles-ci</translation>
    </message>
</context>
<context>
    <name>fedprint::TrustView</name>
    <message>
        <source>Radar</source>
        <translation>Radar</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Trade-offs</source>
        <translation>Compromis</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Importance</translation>
    </message>
    <message>
        <source>Fact sheet</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Exporter le tableau…</translation>
    </message>
    <message>
        <source>Export Fact Sheet…</source>
        <translation>Exporter la fiche…</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>L&apos;option sélectionnée</translation>
    </message>
    <message>
        <source>%1: %2 = %3. Weights: %4</source>
        <translation>%1&#xa0;: %2 = %3. Poids&#xa0;: %4</translation>
    </message>
</context>
<context>
    <name>fedprint::ViewTabs</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>fedprint::WhatIfPanel</name>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Et si…</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Change this option only</source>
        <translation>Ne changer que cette option</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Site to change</source>
        <translation>Site à modifier</translation>
    </message>
    <message>
        <source>Put every option back as it was when the presentation began</source>
        <translation>Remettre chaque option dans son état du début de la présentation</translation>
    </message>
    <message>
        <source>Take back the what-ifs</source>
        <translation>Annuler les hypothèses</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A .fedprint file, or example:NAME.</source>
        <translation>Un fichier .fedprint, ou example:NOM.</translation>
    </message>
</context>
</TS>
