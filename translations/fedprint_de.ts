<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>AxisText</name>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (logarithmisch)</translation>
    </message>
    <message>
        <source>%1 (%2, log scale)</source>
        <translation>%1 (%2, logarithmisch)</translation>
    </message>
</context>
<context>
    <name>BarPainter</name>
    <message>
        <source>%1 of the total</source>
        <translation>%1 der Summe</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Shows %1 evenly spaced rows of %2.</source>
        <translation>Zeigt %1 gleichmäßig verteilte von %2 Zeilen.</translation>
    </message>
</context>
<context>
    <name>CalibrationPage</name>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modelliert</translation>
    </message>
    <message>
        <source>A measured copy of “%1” will be added beside it.</source>
        <translation>Eine gemessene Kopie von „%1“ wird daneben hinzugefügt.</translation>
    </message>
    <message>
        <source>“%1” will use the measured figures.</source>
        <translation>„%1“ wird die Messwerte verwenden.</translation>
    </message>
    <message>
        <source>%1, measured</source>
        <translation>%1, gemessen</translation>
    </message>
    <message>
        <source>Runs to use</source>
        <translation>Zu verwendende Läufe</translation>
    </message>
    <message>
        <source>In the selected runs, every epoch counted</source>
        <translation>In den gewählten Läufen, über alle Epochen gezählt</translation>
    </message>
    <message>
        <source>&amp;Use the selected runs for</source>
        <translation>Gewählte Läufe &amp;verwenden für</translation>
    </message>
    <message>
        <source>&amp;Samples trained on</source>
        <translation>Trainierte &amp;Beispiele</translation>
    </message>
    <message>
        <source>The samples must be a number.</source>
        <translation>Die Beispiele müssen als Zahl angegeben werden.</translation>
    </message>
    <message>
        <source>Take the &amp;hardware&apos;s name from the file</source>
        <translation>Namen der &amp;Hardware aus der Datei übernehmen</translation>
    </message>
    <message>
        <source>Take the c&amp;ountry from the file</source>
        <translation>&amp;Land aus der Datei übernehmen</translation>
    </message>
    <message>
        <source>“%1” will use the measured figures, as will every option that trains its model on the same machines.</source>
        <translation>„%1“ verwendet dann die gemessenen Werte, ebenso jede Option, die ihr Modell auf denselben Rechnern trainiert.</translation>
    </message>
    <message>
        <source>&amp;Keep the modelled option, to compare with</source>
        <translation>&amp;Modellierte Option zum Vergleich behalten</translation>
    </message>
</context>
<context>
    <name>CanvasText</name>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 is on a linear scale: a log scale cannot show zero.</source>
        <translation>%1 ist linear skaliert: Eine logarithmische Skala kann null nicht zeigen.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>CarbonActions</name>
    <message>
        <source>Count the &amp;Network</source>
        <translation>&amp;Netzwerk mitzählen</translation>
    </message>
    <message>
        <source>Adds the term of Qiu et al.&apos;s Eq. 1 that their tables leave out: 5 kWh for each GB uploaded</source>
        <translation>Ergänzt den Term aus Gl. 1 von Qiu et al., der in ihren Tabellen fehlt: 5 kWh je hochgeladenem GB</translation>
    </message>
    <message>
        <source>Switch the network term</source>
        <translation>Netzwerkterm umschalten</translation>
    </message>
    <message>
        <source>The modes cannot be compared.</source>
        <translation>Die Modi lassen sich nicht vergleichen.</translation>
    </message>
    <message>
        <source>Compare modes</source>
        <translation>Modi vergleichen</translation>
    </message>
    <message>
        <source>&amp;Fleet…</source>
        <translation>&amp;Flotte…</translation>
    </message>
    <message>
        <source>Compare &amp;Modes</source>
        <translation>&amp;Modi vergleichen</translation>
    </message>
    <message>
        <source>&amp;Catalogues…</source>
        <translation>&amp;Kataloge…</translation>
    </message>
    <message>
        <source>Look up new entries</source>
        <translation>Neue Einträge nachschlagen</translation>
    </message>
    <message>
        <source>Read at equal quality</source>
        <translation>Bei gleicher Qualität ablesen</translation>
    </message>
</context>
<context>
    <name>CarbonCharts</name>
    <message>
        <source>Includes an extrapolation.</source>
        <translation>Enthält eine Extrapolation.</translation>
    </message>
    <message>
        <source>%1 (diverged)</source>
        <translation>%1 (divergiert)</translation>
    </message>
    <message>
        <source>CO₂e by term</source>
        <translation>CO₂e nach Posten</translation>
    </message>
    <message>
        <source>%1: %2 of the footprint of %3</source>
        <translation>%1: %2 des Fußabdrucks von %3</translation>
    </message>
    <message>
        <source>Shows %1 of %2 results, around the selected one.</source>
        <translation>Zeigt %1 von %2 Ergebnissen, rund um das gewählte.</translation>
    </message>
    <message>
        <source>%1: %2 of the footprint</source>
        <translation>%1: %2 des Fußabdrucks</translation>
    </message>
    <message>
        <source>CO₂e by site</source>
        <translation>CO₂e nach Standort</translation>
    </message>
    <message>
        <source>No input has a range. Your own figures count as exact until you give them one.</source>
        <translation>Keine Eingabe hat eine Spanne. Ihre eigenen Werte gelten als exakt, bis Sie eine angeben.</translation>
    </message>
    <message>
        <source>Input at its lowest</source>
        <translation>Eingabe am Minimum</translation>
    </message>
    <message>
        <source>Input at its highest</source>
        <translation>Eingabe am Maximum</translation>
    </message>
    <message>
        <source>Now %1</source>
        <translation>Jetzt %1</translation>
    </message>
    <message>
        <source>The input that matters most: %1</source>
        <translation>Die wichtigste Eingabe: %1</translation>
    </message>
    <message>
        <source>%1, with one input at a time at the ends of its range</source>
        <translation>%1, mit jeweils einer Eingabe an den Enden ihrer Spanne</translation>
    </message>
    <message>
        <source>The %1 widest of %2 inputs.</source>
        <translation>Die %1 breitesten von %2 Eingaben.</translation>
    </message>
    <message>
        <source>None of the changes tried saves as much as half a per cent.</source>
        <translation>Keine der geprüften Änderungen spart auch nur ein halbes Prozent.</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Eingespart</translation>
    </message>
    <message>
        <source>%1: %2 less CO₂e</source>
        <translation>%1: %2 weniger CO₂e</translation>
    </message>
    <message>
        <source>%1, with one change at a time</source>
        <translation>%1, mit jeweils einer Änderung</translation>
    </message>
    <message>
        <source>Savings overlap, so they do not add up.</source>
        <translation>Die Einsparungen überschneiden sich und lassen sich nicht addieren.</translation>
    </message>
    <message>
        <source>The start time makes no difference, as no place that emits has an hourly profile. Enter one under Location, as hourly intensity.</source>
        <translation>Die Startzeit spielt keine Rolle, da kein emittierender Ort ein Stundenprofil hat. Geben Sie unter Ort eines als stündliche Intensität ein.</translation>
    </message>
    <message>
        <source>Start hour (UTC)</source>
        <translation>Startstunde (UTC)</translation>
    </message>
    <message>
        <source>Starting at %1:00 UTC saves %2 against the mean and %3 against %4:00</source>
        <translation>Ein Start um %1:00 UTC spart %2 gegenüber dem Mittel und %3 gegenüber %4:00</translation>
    </message>
    <message>
        <source>%1, on an average day; the dashed line is the mean</source>
        <translation>%1, an einem durchschnittlichen Tag; die gestrichelte Linie ist das Mittel</translation>
    </message>
    <message>
        <source>No hourly profile, so the yearly mean: %1.</source>
        <translation>Kein Stundenprofil, daher das Jahresmittel: %1.</translation>
    </message>
    <message>
        <source>CO₂e %1 above “%2”</source>
        <translation>CO₂e %1 über „%2“</translation>
    </message>
    <message>
        <source>Below zero, %1 emits less.</source>
        <translation>Unter null emittiert %1 weniger.</translation>
    </message>
    <message>
        <source>CO₂e saved %1</source>
        <translation>Eingespartes CO₂e %1</translation>
    </message>
    <message>
        <source>Thin lines show the likely range.</source>
        <translation>Dünne Linien zeigen die wahrscheinliche Spanne.</translation>
    </message>
    <message>
        <source>%1 (target missed)</source>
        <translation>%1 (Ziel verfehlt)</translation>
    </message>
    <message>
        <source>These options count different things, so they do not compare.</source>
        <translation>Diese Optionen zählen Verschiedenes und sind daher nicht vergleichbar.</translation>
    </message>
    <message>
        <source>%1, by site.</source>
        <translation>%1, nach Standort.</translation>
    </message>
    <message>
        <source>This option gives no useful model, so put that right first.</source>
        <translation>Diese Option liefert kein brauchbares Modell. Beheben Sie das zuerst.</translation>
    </message>
</context>
<context>
    <name>ChartExport</name>
    <message>
        <source>%1: the name must end in .png, .svg, .pdf or .csv.</source>
        <translation>%1: Der Name muss auf .png, .svg, .pdf oder .csv enden.</translation>
    </message>
    <message>
        <source>There is no chart to export. %1</source>
        <translation>Es gibt kein Diagramm zum Exportieren. %1</translation>
    </message>
    <message>
        <source>%1: the chart could not be drawn.</source>
        <translation>%1: Das Diagramm konnte nicht gezeichnet werden.</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels, not %3.</source>
        <translation>Die Breite muss %1 bis %2 Pixel betragen, nicht %3.</translation>
    </message>
    <message>
        <source>There is not enough memory for an image %1 pixels wide.</source>
        <translation>Der Speicher reicht nicht für ein %1 Pixel breites Bild.</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>Estimate without training</source>
        <translation>Schätzung ohne Training</translation>
    </message>
    <message>
        <source>Imported run</source>
        <translation>Importierter Lauf</translation>
    </message>
    <message>
        <source>Published data</source>
        <translation>Veröffentlichte Daten</translation>
    </message>
    <message>
        <source>Simulated estimate</source>
        <translation>Simulierte Schätzung</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>Extrapoliert</translation>
    </message>
    <message>
        <source>grid: %1</source>
        <translation>Stromnetz: %1</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>%1 (server)</source>
        <translation>%1 (Server)</translation>
    </message>
    <message>
        <source>%1 (group %2)</source>
        <translation>%1 (Gruppe %2)</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Nothing has been trained with these settings yet.</source>
        <translation>Mit diesen Einstellungen wurde noch nichts trainiert.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>%1 has no result. %2</source>
        <translation>%1 hat kein Ergebnis. %2</translation>
    </message>
    <message>
        <source>Run Again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Cost a year (%1)</source>
        <translation>Kosten pro Jahr (%1)</translation>
    </message>
    <message>
        <source>counts electricity without waiting or server</source>
        <translation>zählt Strom ohne Warten und Server</translation>
    </message>
    <message>
        <source>counts electricity and making hardware</source>
        <translation>zählt Strom und Herstellung der Hardware</translation>
    </message>
    <message>
        <source>counts electricity in use</source>
        <translation>zählt Strom im Betrieb</translation>
    </message>
    <message>
        <source>repeat %1</source>
        <translation>Wiederholung %1</translation>
    </message>
    <message>
        <source>repeats %1 to %2</source>
        <translation>Wiederholungen %1 bis %2</translation>
    </message>
    <message>
        <source>repeats %1</source>
        <translation>Wiederholungen %1</translation>
    </message>
    <message>
        <source>last layer only</source>
        <translation>nur letzte Schicht</translation>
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
        <translation>Vertrauensradar</translation>
    </message>
    <message>
        <source>Why one wins on trust</source>
        <translation>Warum eines beim Vertrauen gewinnt</translation>
    </message>
    <message>
        <source>Trade-offs between pillars</source>
        <translation>Zielkonflikte zwischen Säulen</translation>
    </message>
    <message>
        <source>Importance map</source>
        <translation>Relevanzkarte</translation>
    </message>
    <message>
        <source>CO₂e by term</source>
        <translation>CO₂e nach Posten</translation>
    </message>
    <message>
        <source>CO₂e by site</source>
        <translation>CO₂e nach Standort</translation>
    </message>
    <message>
        <source>Which inputs matter</source>
        <translation>Welche Eingaben zählen</translation>
    </message>
    <message>
        <source>What saves most</source>
        <translation>Was am meisten spart</translation>
    </message>
    <message>
        <source>When to start</source>
        <translation>Beste Startzeit</translation>
    </message>
    <message>
        <source>Loss by round</source>
        <translation>Verlust nach Runde</translation>
    </message>
    <message>
        <source>Each client&apos;s class mix</source>
        <translation>Klassenmix je Client</translation>
    </message>
    <message>
        <source>A sweep&apos;s curves</source>
        <translation>Kurven der Parameterstudie</translation>
    </message>
    <message>
        <source>A sweep&apos;s heat map</source>
        <translation>Heatmap der Parameterstudie</translation>
    </message>
    <message>
        <source>CO₂e for each point recovered</source>
        <translation>CO₂e je zurückgewonnenem Punkt</translation>
    </message>
    <message>
        <source>There is no chart named &quot;%1&quot;. There are: %2.</source>
        <translation>Es gibt kein Diagramm namens „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Quality against CO₂e</source>
        <translation>Qualität und CO₂e</translation>
    </message>
    <message>
        <source>Cost a year</source>
        <translation>Kosten pro Jahr</translation>
    </message>
    <message>
        <source>Quality against cost</source>
        <translation>Qualität und Kosten</translation>
    </message>
    <message>
        <source>Quality by round</source>
        <translation>Qualität nach Runde</translation>
    </message>
    <message>
        <source>Quality by CO₂e so far</source>
        <translation>Qualität nach bisherigem CO₂e</translation>
    </message>
    <message>
        <source>Each site&apos;s score, and its gain by joining</source>
        <translation>Der Wert jedes Standorts und sein Gewinn durch die Teilnahme</translation>
    </message>
    <message>
        <source>Degradation of quality</source>
        <translation>Qualitätsverlust</translation>
    </message>
    <message>
        <source>Standard deviation of quality</source>
        <translation>Standardabweichung der Qualität</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Save the study with the scenarios that were added.</source>
        <translation>Die Studie mit den hinzugefügten Szenarien speichern.</translation>
    </message>
    <message>
        <source>The table to print, as for run.</source>
        <translation>Die auszugebende Tabelle, wie bei run.</translation>
    </message>
    <message>
        <source>List only the entries that hold these words.</source>
        <translation>Nur Einträge auflisten, die diese Wörter enthalten.</translation>
    </message>
    <message>
        <source>Add an entry of your own, or replace it, with the figures that --set gives.</source>
        <translation>Einen eigenen Eintrag mit den Werten aus --set hinzufügen oder ersetzen.</translation>
    </message>
    <message>
        <source>For hardware: %1. For a location: %2.</source>
        <translation>Für Hardware: %1. Für einen Ort: %2.</translation>
    </message>
    <message>
        <source>Remove an entry of your own.</source>
        <translation>Einen eigenen Eintrag entfernen.</translation>
    </message>
    <message>
        <source>Load your own PassMark table of processors or GPUs.</source>
        <translation>Eine eigene PassMark-Tabelle mit Prozessoren oder GPUs laden.</translation>
    </message>
    <message>
        <source>Forget your PassMark tables.</source>
        <translation>Ihre PassMark-Tabellen verwerfen.</translation>
    </message>
    <message>
        <source>Print a scenario&apos;s co2_eq_emissions block for a Hugging Face model card.</source>
        <translation>Den Block co2_eq_emissions eines Szenarios für eine Modellkarte bei Hugging Face ausgeben.</translation>
    </message>
    <message>
        <source>Search the hardware and locations, or add your own.</source>
        <translation>Hardware und Orte durchsuchen oder eigene hinzufügen.</translation>
    </message>
    <message>
        <source>Files saved by run --shard. The first gives the scenarios, and all give their runs.</source>
        <translation>Mit run --shard gespeicherte Dateien. Die erste liefert die Szenarien, alle liefern ihre Läufe.</translation>
    </message>
    <message>
        <source>Save the merged study.</source>
        <translation>Die zusammengeführte Studie speichern.</translation>
    </message>
    <message>
        <source>Pass an option to sbatch, as in --sbatch=--qos=long.</source>
        <translation>Eine Option an sbatch übergeben, etwa --sbatch=--qos=long.</translation>
    </message>
    <message>
        <source>A folder that the nodes share with this computer; the current one by default.</source>
        <translation>Ein Ordner, den die Knoten mit diesem Computer teilen; standardmäßig der aktuelle.</translation>
    </message>
    <message>
        <source>Tasks in the array; one for each run by default, up to %1.</source>
        <translation>Tasks im Array; standardmäßig einer je Lauf, höchstens %1.</translation>
    </message>
    <message>
        <source>The most tasks that may run at the same time.</source>
        <translation>Höchstzahl gleichzeitig laufender Tasks.</translation>
    </message>
    <message>
        <source>Slurm&apos;s partition.</source>
        <translation>Die Slurm-Partition.</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>Das zu belastende Konto.</translation>
    </message>
    <message>
        <source>A task&apos;s time limit, such as 2:00:00.</source>
        <translation>Zeitlimit eines Tasks, etwa 2:00:00.</translation>
    </message>
    <message>
        <source>A task&apos;s memory, such as 8G.</source>
        <translation>Arbeitsspeicher eines Tasks, etwa 8G.</translation>
    </message>
    <message>
        <source>A shell command that each task runs first, such as module load.</source>
        <translation>Ein Shell-Befehl, den jeder Task zuerst ausführt, etwa module load.</translation>
    </message>
    <message>
        <source>fedprint-cli as the nodes see it; this one by default.</source>
        <translation>fedprint-cli aus Sicht der Knoten; standardmäßig dieses.</translation>
    </message>
    <message>
        <source>list, status, collect, resubmit, cancel or forget.</source>
        <translation>list, status, collect, resubmit, cancel oder forget.</translation>
    </message>
    <message>
        <source>The job&apos;s folder, as submit printed it.</source>
        <translation>Der Ordner des Jobs, wie von submit ausgegeben.</translation>
    </message>
    <message>
        <source>status, collect: first wait until no task is running or waiting.</source>
        <translation>status, collect: erst warten, bis kein Task mehr läuft oder wartet.</translation>
    </message>
    <message>
        <source>collect: add the runs to this study, or create it.</source>
        <translation>collect: die Läufe dieser Studie hinzufügen oder sie anlegen.</translation>
    </message>
    <message>
        <source>Join the shards of a study, and print a table as CSV.</source>
        <translation>Die Teile einer Studie zusammenführen und eine Tabelle als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Send a study&apos;s training to Slurm as a job array, with --workers cores for each task.</source>
        <translation>Das Training einer Studie als Job-Array an Slurm senden, mit --workers Kernen je Task.</translation>
    </message>
    <message>
        <source>Follow, collect, resubmit or cancel what was sent to Slurm.</source>
        <translation>An Slurm Gesendetes verfolgen, abholen, erneut senden oder abbrechen.</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>In die Standardausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>--%1: must be a whole number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1: muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>A name from the list; for check, also a path.</source>
        <translation>Ein Name aus der Liste; für check auch ein Pfad.</translation>
    </message>
    <message>
        <source>For get: a local copy, or the address of a mirror.</source>
        <translation>Für get: eine lokale Kopie oder die Adresse eines Spiegelservers.</translation>
    </message>
    <message>
        <source>For check: the column of a table that holds the class.</source>
        <translation>Für check: die Tabellenspalte, die die Klasse enthält.</translation>
    </message>
    <message>
        <source>List, download, check or remove datasets and weights.</source>
        <translation>Datensätze und Gewichte auflisten, herunterladen, prüfen oder entfernen.</translation>
    </message>
    <message>
        <source>The chart: %1.</source>
        <translation>Das Diagramm: %1.</translation>
    </message>
    <message>
        <source>A .png, .svg, .pdf or .csv file. Without one, the chart&apos;s data is printed as CSV.</source>
        <translation>Eine Datei .png, .svg, .pdf oder .csv. Ohne Datei werden die Diagrammdaten als CSV ausgegeben.</translation>
    </message>
    <message>
        <source>A 16:9 slide, one column of a paper, or its full width.</source>
        <translation>Eine 16:9-Folie, eine Spalte eines Artikels oder dessen volle Breite.</translation>
    </message>
    <message>
        <source>The width of a PNG.</source>
        <translation>Die Breite eines PNG.</translation>
    </message>
    <message>
        <source>The scale of the horizontal axis; by default, the one that suits the data.</source>
        <translation>Die Skala der horizontalen Achse; standardmäßig die zu den Daten passende.</translation>
    </message>
    <message>
        <source>A sweep chart&apos;s horizontal axis.</source>
        <translation>Die horizontale Achse im Diagramm einer Parameterstudie.</translation>
    </message>
    <message>
        <source>The setting with a line, or a row, for each value.</source>
        <translation>Die Einstellung mit einer Linie oder Zeile je Wert.</translation>
    </message>
    <message>
        <source>The setting that degradation or deviation is taken over.</source>
        <translation>Die Einstellung, über die Genauigkeitsverlust oder Abweichung berechnet wird.</translation>
    </message>
    <message>
        <source>Draw one of a study&apos;s charts to a file, or print its data.</source>
        <translation>Ein Diagramm einer Studie in eine Datei zeichnen oder seine Daten ausgeben.</translation>
    </message>
    <message>
        <source>A training log, a table of rounds, CodeCarbon&apos;s emissions.csv, a site list or hourly intensities.</source>
        <translation>Ein Trainingsprotokoll, eine Rundentabelle, die emissions.csv von CodeCarbon, eine Standortliste oder stündliche Intensitäten.</translation>
    </message>
    <message>
        <source>What the file is, if that is not detected.</source>
        <translation>Die Art der Datei, falls sie nicht erkannt wird.</translation>
    </message>
    <message>
        <source>Only the series, zones or runs of this name, or else that contain it; all for all.</source>
        <translation>Nur Reihen, Zonen oder Läufe dieses Namens, sonst solche, die ihn enthalten; all für alle.</translation>
    </message>
    <message>
        <source>Curves: the metric or column that is accuracy.</source>
        <translation>Kurven: die Metrik oder Spalte mit der Genauigkeit.</translation>
    </message>
    <message>
        <source>Curves: the file counts steps, this many to a round.</source>
        <translation>Kurven: Die Datei zählt Schritte, so viele je Runde.</translation>
    </message>
    <message>
        <source>Curves: whether a round 0 is the untrained model.</source>
        <translation>Kurven: ob eine Runde 0 das untrainierte Modell ist.</translation>
    </message>
    <message>
        <source>Curves: take the devices&apos; time from the file, or model it.</source>
        <translation>Kurven: die Gerätezeit aus der Datei übernehmen oder modellieren.</translation>
    </message>
    <message>
        <source>CodeCarbon: the samples that the runs trained on, every epoch counted.</source>
        <translation>CodeCarbon: die in den Läufen trainierten Beispiele, über alle Epochen gezählt.</translation>
    </message>
    <message>
        <source>CodeCarbon: print measured beside modelled instead of the runs.</source>
        <translation>CodeCarbon: statt der Läufe Mess- und Modellwerte nebeneinander ausgeben.</translation>
    </message>
    <message>
        <source>Sites: use the counts as shares, and keep the number of clients.</source>
        <translation>Standorte: die Anzahlen als Anteile verwenden und die Zahl der Clients beibehalten.</translation>
    </message>
    <message>
        <source>Intensities: how far times without a zone are ahead of UTC.</source>
        <translation>Intensitäten: wie weit Zeiten ohne Zeitzone UTC voraus sind.</translation>
    </message>
    <message>
        <source>Read a real run, a site list or hourly intensities, and print what was understood.</source>
        <translation>Einen realen Lauf, eine Standortliste oder stündliche Intensitäten lesen und das Erkannte ausgeben.</translation>
    </message>
    <message>
        <source>An Electricity Maps zone such as DE, or uk for the keyless service.</source>
        <translation>Eine Zone von Electricity Maps wie DE, oder uk für den Dienst ohne Schlüssel.</translation>
    </message>
    <message>
        <source>The last 24 hours, hour by hour, instead of the latest reading.</source>
        <translation>Die letzten 24 Stunden, Stunde für Stunde, statt des neuesten Messwerts.</translation>
    </message>
    <message>
        <source>Read the token from standard input, and do not store it.</source>
        <translation>Das Token von der Standardeingabe lesen und nicht speichern.</translation>
    </message>
    <message>
        <source>How long to wait for the service.</source>
        <translation>Wie lange auf den Dienst gewartet wird.</translation>
    </message>
    <message>
        <source>store reads the token from standard input.</source>
        <translation>store liest das Token von der Standardeingabe.</translation>
    </message>
    <message>
        <source>Fetch a grid&apos;s live carbon intensity over the network.</source>
        <translation>Die aktuelle CO₂-Intensität eines Stromnetzes online abrufen.</translation>
    </message>
    <message>
        <source>Keep the Electricity Maps token in the system&apos;s keychain.</source>
        <translation>Das Token für Electricity Maps im Schlüsselbund des Systems ablegen.</translation>
    </message>
    <message>
        <source>The scenario to lead with.</source>
        <translation>Das Szenario, das vorangestellt wird.</translation>
    </message>
    <message>
        <source>The point of a sweep to lead with.</source>
        <translation>Der Punkt einer Parameterstudie, der vorangestellt wird.</translation>
    </message>
    <message>
        <source>List every setting with its range and default.</source>
        <translation>Alle Einstellungen mit Wertebereich und Standardwert auflisten.</translation>
    </message>
    <message>
        <source>As a page of the manual, not CSV.</source>
        <translation>Als Handbuchseite statt als CSV.</translation>
    </message>
    <message>
        <source>List the example studies.</source>
        <translation>Die Beispielstudien auflisten.</translation>
    </message>
    <message>
        <source>Usage: fedprint-cli COMMAND [options]</source>
        <translation>Aufruf: fedprint-cli BEFEHL [Optionen]</translation>
    </message>
    <message>
        <source>fedprint-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>fedprint-cli BEFEHL --help listet die Optionen eines Befehls auf.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>%1: an argument is missing. See fedprint-cli %1 --help.</source>
        <translation>%1: Ein Argument fehlt. Siehe fedprint-cli %1 --help.</translation>
    </message>
    <message>
        <source>%1: unexpected argument &quot;%2&quot;.</source>
        <translation>%1: unerwartetes Argument „%2“.</translation>
    </message>
    <message>
        <source>The name of the catalogue entry.</source>
        <translation>Der Name des Katalogeintrags.</translation>
    </message>
    <message>
        <source>Print the figures without adding them to the catalogue.</source>
        <translation>Die Werte ausgeben, ohne sie in den Katalog aufzunehmen.</translation>
    </message>
    <message>
        <source>Where this computer is. It is remembered.</source>
        <translation>Wo dieser Computer steht. Die Angabe wird gespeichert.</translation>
    </message>
    <message>
        <source>Time this computer&apos;s training, read its power, and add it to the catalogue.</source>
        <translation>Trainingszeit und Leistungsaufnahme dieses Computers messen und ihn in den Katalog aufnehmen.</translation>
    </message>
    <message>
        <source>Print what your simulations have themselves emitted.</source>
        <translation>Ausgeben, was Ihre Simulationen selbst emittiert haben.</translation>
    </message>
    <message>
        <source>The PDF file to write.</source>
        <translation>Die zu schreibende PDF-Datei.</translation>
    </message>
    <message>
        <source>Write the report, every chart and every table into this folder.</source>
        <translation>Den Bericht, alle Diagramme und alle Tabellen in diesen Ordner schreiben.</translation>
    </message>
    <message>
        <source>Say where to write: -o FILE.pdf, or --everything FOLDER.</source>
        <translation>Geben Sie das Ziel an: -o DATEI.pdf oder --everything ORDNER.</translation>
    </message>
    <message>
        <source>%1: the name must end in .pdf.</source>
        <translation>%1: Der Name muss auf .pdf enden.</translation>
    </message>
    <message>
        <source>--everything %1: the folder cannot be made.</source>
        <translation>--everything %1: Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Write a study&apos;s verdict, charts, working and sources as a PDF.</source>
        <translation>Fazit, Diagramme, Rechenweg und Quellen einer Studie als PDF schreiben.</translation>
    </message>
    <message>
        <source>For qiu: also save its tables as studies in this folder.</source>
        <translation>Für qiu: die Tabellen auch als Studien in diesem Ordner speichern.</translation>
    </message>
    <message>
        <source>Print a paper&apos;s published figures beside ours.</source>
        <translation>Die veröffentlichten Werte eines Artikels neben unseren ausgeben.</translation>
    </message>
    <message>
        <source>Save the study, with its sweeps and traces.</source>
        <translation>Die Studie mit ihren Parameterstudien und Verläufen speichern.</translation>
    </message>
    <message>
        <source>Run only part I of N, counting from 1. merge joins the saved parts.</source>
        <translation>Nur Teil I von N ausführen, ab 1 gezählt. merge führt die gespeicherten Teile zusammen.</translation>
    </message>
    <message>
        <source>Keep how far it has got in this JSON file.</source>
        <translation>Den Fortschritt in dieser JSON-Datei festhalten.</translation>
    </message>
    <message>
        <source>The cohorts to try, such as 1,2,5 or 1-10.</source>
        <translation>Die zu prüfenden Kohorten, etwa 1,2,5 oder 1-10.</translation>
    </message>
    <message>
        <source>The local epochs to try; 1,2,5 by default.</source>
        <translation>Die zu prüfenden lokalen Epochen; standardmäßig 1,2,5.</translation>
    </message>
    <message>
        <source>The strategies to try; the scenario&apos;s, fedavg, fedadam and scaffold by default.</source>
        <translation>Die zu prüfenden Strategien; standardmäßig die des Szenarios, fedavg, fedadam und scaffold.</translation>
    </message>
    <message>
        <source>Drop no candidate early.</source>
        <translation>Keinen Kandidaten vorzeitig verwerfen.</translation>
    </message>
    <message>
        <source>Save the study with the winner added as a scenario.</source>
        <translation>Die Studie mit dem Sieger als zusätzlichem Szenario speichern.</translation>
    </message>
    <message>
        <source>A .fedprint file, or example:NAME. Without one, the default scenario.</source>
        <translation>Eine .fedprint-Datei oder example:NAME. Ohne Angabe das Standardszenario.</translation>
    </message>
    <message>
        <source>Change a setting. fedprint-cli settings lists the keys.</source>
        <translation>Eine Einstellung ändern. fedprint-cli settings listet die Schlüssel auf.</translation>
    </message>
    <message>
        <source>Run every value of a setting; several sweeps combine.</source>
        <translation>Jeden Wert einer Einstellung ausführen; mehrere Parameterstudien werden kombiniert.</translation>
    </message>
    <message>
        <source>Apply --set and --sweep to this scenario only.</source>
        <translation>--set und --sweep nur auf dieses Szenario anwenden.</translation>
    </message>
    <message>
        <source>Add a copy of the first scenario, or of --scenario, and change only the copy.</source>
        <translation>Eine Kopie des ersten Szenarios oder von --scenario hinzufügen und nur die Kopie ändern.</translation>
    </message>
    <message>
        <source>Compare the others with this scenario.</source>
        <translation>Die anderen mit diesem Szenario vergleichen.</translation>
    </message>
    <message>
        <source>The study&apos;s title.</source>
        <translation>Der Titel der Studie.</translation>
    </message>
    <message>
        <source>What the study is about.</source>
        <translation>Worum es in der Studie geht.</translation>
    </message>
    <message>
        <source>Training threads; one for each core by default. Results do not depend on it.</source>
        <translation>Trainings-Threads; standardmäßig einer je Kern. Die Ergebnisse hängen nicht davon ab.</translation>
    </message>
    <message>
        <source>Where to train.</source>
        <translation>Wo trainiert wird.</translation>
    </message>
    <message>
        <source>Ignore the cache and the study&apos;s stored traces.</source>
        <translation>Den Cache und die gespeicherten Verläufe der Studie ignorieren.</translation>
    </message>
    <message>
        <source>The table to print: %1.</source>
        <translation>Die auszugebende Tabelle: %1.</translation>
    </message>
    <message>
        <source>Put it into this study, which is saved in place unless --save is given.</source>
        <translation>In diese Studie einfügen; ohne --save wird sie überschrieben.</translation>
    </message>
    <message>
        <source>Save the study here; without --into, a new one.</source>
        <translation>Die Studie hier speichern; ohne --into eine neue.</translation>
    </message>
    <message>
        <source>The scenario to change or start from; the first by default.</source>
        <translation>Das zu ändernde oder als Vorlage dienende Szenario; standardmäßig das erste.</translation>
    </message>
    <message>
        <source>The site that takes the figures.</source>
        <translation>Der Standort, der die Werte erhält.</translation>
    </message>
    <message>
        <source>Also change a setting of that scenario.</source>
        <translation>Zusätzlich eine Einstellung dieses Szenarios ändern.</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>%1 runs to train: about %2, less for those that are cached.</source>
        <translation>%1 Läufe zu trainieren: etwa %2, weniger bei Läufen im Cache.</translation>
    </message>
    <message>
        <source>Simulating emitted about %1.</source>
        <translation>Das Simulieren hat etwa %1 ausgestoßen.</translation>
    </message>
    <message>
        <source>Write to this file, not to standard output.</source>
        <translation>In diese Datei statt in die Standardausgabe schreiben.</translation>
    </message>
    <message>
        <source>The two to compare, as --table summary names them. By default, the baseline and the next.</source>
        <translation>Die beiden zu vergleichenden Fälle, benannt wie in --table summary. Standardmäßig die Referenz und der nächste.</translation>
    </message>
    <message>
        <source>Print each case&apos;s fact sheet and trust score as JSON.</source>
        <translation>Datenblatt und Vertrauenswert jedes Falls als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Compare two scenarios&apos; trust scores, and find the weights that flip the winner.</source>
        <translation>Die Vertrauenswerte zweier Szenarien vergleichen und die Gewichte finden, bei denen der Sieger wechselt.</translation>
    </message>
    <message>
        <source>list, the default, or clear.</source>
        <translation>list (Standard) oder clear.</translation>
    </message>
    <message>
        <source>Keep the cache below this size from now on, such as 20GB.</source>
        <translation>Den Cache künftig unter dieser Größe halten, etwa 20GB.</translation>
    </message>
    <message>
        <source>%1 holds %2; the limit is %3.</source>
        <translation>%1 enthält %2; das Limit ist %3.</translation>
    </message>
    <message>
        <source>A .fedprint file.</source>
        <translation>Eine .fedprint-Datei.</translation>
    </message>
    <message>
        <source>Print the figures that changed, or their effect on each scenario.</source>
        <translation>Die geänderten Werte oder ihre Wirkung auf jedes Szenario ausgeben.</translation>
    </message>
    <message>
        <source>Save the study with today&apos;s figures.</source>
        <translation>Die Studie mit den aktuellen Werten speichern.</translation>
    </message>
    <message>
        <source>List, limit or clear the cache of runs and checkpoints.</source>
        <translation>Den Cache der Läufe und Checkpoints auflisten, begrenzen oder leeren.</translation>
    </message>
    <message>
        <source>Compare a study&apos;s stored figures with today&apos;s catalogue, and update them.</source>
        <translation>Die gespeicherten Werte einer Studie mit dem aktuellen Katalog vergleichen und aktualisieren.</translation>
    </message>
    <message>
        <source>Compare federated, centralised and each site alone, at equal quality.</source>
        <translation>Föderiert, zentral und jeden Standort allein bei gleicher Qualität vergleichen.</translation>
    </message>
    <message>
        <source>list (the default), get, remove, or check, which reads a dataset and prints how it was read.</source>
        <translation>list (Standard), get, remove oder check, das einen Datensatz liest und ausgibt, wie er gelesen wurde.</translation>
    </message>
    <message>
        <source>For check: a setting that says how to read it, such as training.client_column.</source>
        <translation>Für check: eine Einstellung, die das Lesen bestimmt, etwa training.client_column.</translation>
    </message>
    <message>
        <source>For check: classes (the default), sites or reading.</source>
        <translation>Für check: classes (Standard), sites oder reading.</translation>
    </message>
    <message>
        <source>What sweep and heatmap show. Accuracy is another name for score.</source>
        <translation>Was sweep und heatmap zeigen. accuracy ist ein anderer Name für score.</translation>
    </message>
    <message>
        <source>A column&apos;s role and unit, where it was misread. May be repeated.</source>
        <translation>Rolle und Einheit einer falsch gelesenen Spalte. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The row that holds a table&apos;s headings; 0 for none.</source>
        <translation>Die Zeile mit den Überschriften einer Tabelle; 0 für keine.</translation>
    </message>
    <message>
        <source>Print how the file was read, as CSV, instead of what it holds.</source>
        <translation>Statt des Inhalts als CSV ausgeben, wie die Datei gelesen wurde.</translation>
    </message>
    <message>
        <source>Curves: whether a round&apos;s samples, bytes and energy are all clients&apos; or one&apos;s.</source>
        <translation>Kurven: ob Beispiele, Bytes und Energie einer Runde für alle Clients oder für einen gelten.</translation>
    </message>
    <message>
        <source>CodeCarbon: whether a run&apos;s rows are totals so far, or are added up.</source>
        <translation>CodeCarbon: ob die Zeilen eines Laufs Zwischensummen sind oder addiert werden.</translation>
    </message>
    <message>
        <source>CodeCarbon: whether runs at the same time shared one machine.</source>
        <translation>CodeCarbon: ob gleichzeitige Läufe sich einen Rechner teilten.</translation>
    </message>
    <message>
        <source>How long to time each of three models; 3 by default.</source>
        <translation>Wie lange jedes der drei Modelle gemessen wird; standardmäßig 3.</translation>
    </message>
    <message>
        <source>Print a model&apos;s parameters, layers and work for one sample as CSV.</source>
        <translation>Parameter, Schichten und Aufwand je Beispiel eines Modells als CSV ausgeben.</translation>
    </message>
    <message>
        <source>A built-in model, a .pt2 export, or a Hugging Face config.json.</source>
        <translation>Ein eingebautes Modell, ein .pt2-Export oder eine config.json von Hugging Face.</translation>
    </message>
    <message>
        <source>Who the report is from.</source>
        <translation>Von wem der Bericht stammt.</translation>
    </message>
    <message>
        <source>The date, as it is to be printed; by default, today&apos;s.</source>
        <translation>Das Datum, wie es gedruckt werden soll; standardmäßig das heutige.</translation>
    </message>
    <message>
        <source>Write the final global model of the one case, or of --scenario, as safetensors.</source>
        <translation>Das endgültige globale Modell des einzigen Falls oder von --scenario als safetensors schreiben.</translation>
    </message>
    <message>
        <source>Train what a study needs, work out its footprint, and print a table as CSV.</source>
        <translation>Trainieren, was eine Studie braucht, ihren Fußabdruck berechnen und eine Tabelle als CSV ausgeben.</translation>
    </message>
    <message>
        <source>The score to reach within training.rounds; the scenario&apos;s target by default.</source>
        <translation>Der innerhalb von training.rounds zu erreichende Wert; standardmäßig das Ziel des Szenarios.</translation>
    </message>
    <message>
        <source>Find the lowest-carbon setting that reaches a target score.</source>
        <translation>Die CO₂-ärmste Einstellung finden, die einen Zielwert erreicht.</translation>
    </message>
    <message>
        <source>Train from the start, and replace the runs in the study and the cache.</source>
        <translation>Von vorn trainieren und die Läufe in Studie und Cache ersetzen.</translation>
    </message>
    <message>
        <source>For qiu: its printed cells, or our runs of its experiments.</source>
        <translation>Für qiu: die gedruckten Zellen oder unsere Läufe der Experimente.</translation>
    </message>
    <message>
        <source>For chong, and qiu&apos;s runs: take our runs from this study, not the examples.</source>
        <translation>Für chong und die Läufe zu qiu: unsere Läufe aus dieser Studie statt aus den Beispielen nehmen.</translation>
    </message>
    <message>
        <source>With --studies: keep only the scenarios that are named.</source>
        <translation>Mit --studies: nur die genannten Szenarien behalten.</translation>
    </message>
</context>
<context>
    <name>CostText</name>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 at an unknown price: set %2</source>
        <translation>%1 zu unbekanntem Preis: Setzen Sie %2</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Cost a year</source>
        <translation>Kosten pro Jahr</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (unvollständig)</translation>
    </message>
    <message>
        <source>Cost a year of %1: %2</source>
        <translation>Jahreskosten von %1: %2</translation>
    </message>
    <message>
        <source>Not counted: buying hardware, staff and data plans.</source>
        <translation>Nicht gezählt: Hardwarekauf, Personal und Datentarife.</translation>
    </message>
    <message>
        <source>An incomplete bar leaves out what has no known price.</source>
        <translation>Ein unvollständiger Balken lässt aus, was keinen bekannten Preis hat.</translation>
    </message>
    <message>
        <source>The cost of a year</source>
        <translation>Die Kosten eines Jahres</translation>
    </message>
    <message>
        <source>Options in other currencies are not shown.</source>
        <translation>Optionen in anderen Währungen werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>Cost: %1 = %2.</source>
        <translation>Kosten: %1 = %2.</translation>
    </message>
</context>
<context>
    <name>CurvePage</name>
    <message>
        <source>Correct the field “%1” first.</source>
        <translation>Korrigieren Sie zuerst das Feld „%1“.</translation>
    </message>
    <message>
        <source>Series to import</source>
        <translation>Zu importierende Reihen</translation>
    </message>
    <message>
        <source>What the file does not say</source>
        <translation>Was die Datei nicht angibt</translation>
    </message>
    <message>
        <source>&amp;Steps in a round</source>
        <translation>&amp;Schritte je Runde</translation>
    </message>
    <message>
        <source>Tick a series to import.</source>
        <translation>Wählen Sie eine Reihe zum Importieren.</translation>
    </message>
    <message>
        <source>%1 options will be added. These settings can be changed later.</source>
        <translation>%1 Optionen werden hinzugefügt. Diese Einstellungen lassen sich später ändern.</translation>
    </message>
    <message>
        <source>It will be added as an option that emits %1 CO₂e. These settings can be changed later.</source>
        <translation>Es wird eine Option hinzugefügt, die %1 CO₂e emittiert. Diese Einstellungen lassen sich später ändern.</translation>
    </message>
</context>
<context>
    <name>DataChart</name>
    <message>
        <source>Training samples</source>
        <translation>Trainingsbeispiele</translation>
    </message>
    <message>
        <source>Client %1</source>
        <translation>Client %1</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>No client holds any samples.</source>
        <translation>Kein Client hat Beispiele.</translation>
    </message>
    <message>
        <source>Centralised training pools all %1 samples</source>
        <translation>Zentrales Training bündelt alle %1 Beispiele</translation>
    </message>
    <message>
        <source>A typical client has 90% of its samples in %1 of %2 classes</source>
        <translation>Ein typischer Client hat 90% seiner Beispiele in %1 von %2 Klassen</translation>
    </message>
    <message>
        <source>Clients: %1. Samples each: %2.</source>
        <translation>Clients: %1. Beispiele je Client: %2.</translation>
    </message>
    <message>
        <source>Clients: %1. Samples each: %2 to %3.</source>
        <translation>Clients: %1. Beispiele je Client: %2 bis %3.</translation>
    </message>
    <message>
        <source>The largest come first.</source>
        <translation>Die größten stehen vorn.</translation>
    </message>
    <message>
        <source>Clients with no samples: %1 of %2. They carry no weight in the average.</source>
        <translation>Clients ohne Beispiele: %1 von %2. Sie haben im Mittel kein Gewicht.</translation>
    </message>
    <message>
        <source>The class mix is shown for up to %1 clients.</source>
        <translation>Der Klassenmix wird für bis zu %1 Clients gezeigt.</translation>
    </message>
    <message>
        <source>Datasets…</source>
        <translation>Datensätze…</translation>
    </message>
    <message>
        <source>There are too many clients and classes to show.</source>
        <translation>Zu viele Clients und Klassen für die Anzeige.</translation>
    </message>
    <message>
        <source>Imported and published runs do not record which client held which classes.</source>
        <translation>Importierte und veröffentlichte Läufe halten nicht fest, welcher Client welche Klassen hatte.</translation>
    </message>
    <message>
        <source>Simulated split · %1 · repeat %2 · Fedprint %3</source>
        <translation>Simulierte Aufteilung · %1 · Wiederholung %2 · Fedprint %3</translation>
    </message>
    <message>
        <source>%1, repeat %2</source>
        <translation>%1, Wiederholung %2</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>The table was not exported.</source>
        <translation>Die Tabelle wurde nicht exportiert.</translation>
    </message>
    <message>
        <source>Start all the same?</source>
        <translation>Trotzdem starten?</translation>
    </message>
</context>
<context>
    <name>EnergyText</name>
    <message>
        <source>%1 processor</source>
        <translation>Prozessor %1</translation>
    </message>
    <message>
        <source>the catalogue&apos;s power for %1</source>
        <translation>die Katalogleistung für %1</translation>
    </message>
    <message>
        <source>%1 W for each of %2 logical cores</source>
        <translation>%1 W für jeden der %2 logischen Kerne</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Federated or centralised, and does the grid matter more?</source>
        <translation>Föderiert oder zentral, und zählt das Stromnetz mehr?</translation>
    </message>
    <message>
        <source>LeNet on Fashion-MNIST: one data centre against ten laptops in Germany, then three what-ifs.</source>
        <translation>LeNet auf Fashion-MNIST: ein Rechenzentrum gegen zehn Laptops in Deutschland, dann drei Varianten.</translation>
    </message>
    <message>
        <source>Centralised</source>
        <translation>Zentral</translation>
    </message>
    <message>
        <source>Federated</source>
        <translation>Föderiert</translation>
    </message>
    <message>
        <source>Skewed data</source>
        <translation>Schiefe Daten</translation>
    </message>
    <message>
        <source>Clean grid (France)</source>
        <translation>Sauberer Strom (Frankreich)</translation>
    </message>
    <message>
        <source>Dirty grid (South Africa)</source>
        <translation>Schmutziger Strom (Südafrika)</translation>
    </message>
    <message>
        <source>Does more participation repair skewed data?</source>
        <translation>Gleicht mehr Teilnahme schiefe Daten aus?</translation>
    </message>
    <message>
        <source>FedAvg</source>
        <translation>FedAvg</translation>
    </message>
    <message>
        <source>Absent clients counted</source>
        <translation>Abwesende Clients mitgezählt</translation>
    </message>
    <message>
        <source>Which of two proposals deserves more trust?</source>
        <translation>Welcher von zwei Vorschlägen verdient mehr Vertrauen?</translation>
    </message>
    <message>
        <source>How do grid, hardware and size move the sustainability score?</source>
        <translation>Wie verändern Stromnetz, Hardware und Größe den Nachhaltigkeitswert?</translation>
    </message>
    <message>
        <source>Feng et al.&apos;s use cases A to D and Proposals A and B, estimated at their stated sizes.</source>
        <translation>Die Anwendungsfälle A bis D und die Vorschläge A und B von Feng et al., in ihrer angegebenen Größe geschätzt.</translation>
    </message>
    <message>
        <source>UC A</source>
        <translation>Fall A</translation>
    </message>
    <message>
        <source>UC B</source>
        <translation>Fall B</translation>
    </message>
    <message>
        <source>UC C</source>
        <translation>Fall C</translation>
    </message>
    <message>
        <source>UC D</source>
        <translation>Fall D</translation>
    </message>
    <message>
        <source>Proposal A</source>
        <translation>Vorschlag A</translation>
    </message>
    <message>
        <source>Proposal B</source>
        <translation>Vorschlag B</translation>
    </message>
    <message>
        <source>Eight hospitals, or one cloud region?</source>
        <translation>Acht Krankenhäuser oder eine Cloud-Region?</translation>
    </message>
    <message>
        <source>Eight hospitals</source>
        <translation>Acht Krankenhäuser</translation>
    </message>
    <message>
        <source>One cloud region</source>
        <translation>Eine Cloud-Region</translation>
    </message>
    <message>
        <source>Each hospital alone</source>
        <translation>Jedes Krankenhaus allein</translation>
    </message>
    <message>
        <source>What do a million phones emit in a year?</source>
        <translation>Was stoßen eine Million Smartphones im Jahr aus?</translation>
    </message>
    <message>
        <source>An estimate for an invented fleet: nothing was trained, and no accuracy is claimed. A handwriting model is retrained weekly, in 1,000 rounds of 2,000 phones. One phone in ten drops out, and the oldest miss the deadline.</source>
        <translation>Eine Schätzung für eine erfundene Flotte: Nichts wurde trainiert, und keine Genauigkeit wird behauptet. Ein Handschriftmodell wird wöchentlich neu trainiert, in 1.000 Runden mit 2.000 Smartphones. Jedes zehnte fällt aus, und die ältesten verpassen die Frist.</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>Wöchentlich</translation>
    </message>
    <message>
        <source>Weekly, low-carbon phones first</source>
        <translation>Wöchentlich, CO₂-arme Geräte zuerst</translation>
    </message>
    <message>
        <source>Weekly, smaller network</source>
        <translation>Wöchentlich, kleineres Netz</translation>
    </message>
    <message>
        <source>Monthly</source>
        <translation>Monatlich</translation>
    </message>
    <message>
        <source>What does differential privacy cost in accuracy and carbon?</source>
        <translation>Was kostet Differential Privacy an Genauigkeit und CO₂?</translation>
    </message>
    <message>
        <source>Six privacy budgets for 1,000 clients on Fashion-MNIST; see Trust, then Trade-offs.</source>
        <translation>Sechs Privacy-Budgets für 1.000 Clients auf Fashion-MNIST; siehe Vertrauen, dann Zielkonflikte.</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privat</translation>
    </message>
    <message>
        <source>To 70%</source>
        <translation>Bis 70 %</translation>
    </message>
    <message>
        <source>Not private</source>
        <translation>Nicht privat</translation>
    </message>
    <message>
        <source>Qiu et al.: is federated training greener on CIFAR-10?</source>
        <translation>Qiu et al.: Ist föderiertes Training auf CIFAR-10 grüner?</translation>
    </message>
    <message>
        <source>Their Table 1: ResNet-18 to 60% accuracy, on Jetson TX2 clients or one GPU. Published data: nothing here was simulated. The paper leaves out its own network term; switch it on in the toolbar.</source>
        <translation>Ihre Tabelle 1: ResNet-18 bis 60 % Genauigkeit, auf Jetson-TX2-Clients oder einer GPU. Veröffentlichte Daten: Hier wurde nichts simuliert. Der Artikel lässt seinen eigenen Netzwerkterm weg; schalten Sie ihn in der Werkzeugleiste ein.</translation>
    </message>
    <message>
        <source>Qiu et al.: is federated training greener on Fashion-MNIST?</source>
        <translation>Qiu et al.: Ist föderiertes Training auf Fashion-MNIST grüner?</translation>
    </message>
    <message>
        <source>Their Table 4: a small CNN to 90% accuracy, on Jetson TX2 clients or one GPU. Published data: nothing here was simulated. The paper leaves out its own network term; switch it on in the toolbar.</source>
        <translation>Ihre Tabelle 4: ein kleines CNN bis 90 % Genauigkeit, auf Jetson-TX2-Clients oder einer GPU. Veröffentlichte Daten: Hier wurde nichts simuliert. Der Artikel lässt seinen eigenen Netzwerkterm weg; schalten Sie ihn in der Werkzeugleiste ein.</translation>
    </message>
    <message>
        <source>Qiu et al.: how many clients and epochs a round?</source>
        <translation>Qiu et al.: Wie viele Clients und Epochen je Runde?</translation>
    </message>
    <message>
        <source>Their Figure 1 and Table 7: CIFAR-10 at its stable accuracy, in the USA, with E local epochs and n clients a round. Published data: nothing here was simulated. The paper leaves out its own network term; switch it on in the toolbar.</source>
        <translation>Ihre Abbildung 1 und Tabelle 7: CIFAR-10 bei stabiler Genauigkeit, in den USA, mit E lokalen Epochen und n Clients je Runde. Veröffentlichte Daten: Hier wurde nichts simuliert. Der Artikel lässt seinen eigenen Netzwerkterm weg; schalten Sie ihn in der Werkzeugleiste ein.</translation>
    </message>
    <message>
        <source>Qiu et al.: is federated training greener on ImageNet?</source>
        <translation>Qiu et al.: Ist föderiertes Training auf ImageNet grüner?</translation>
    </message>
    <message>
        <source>Their Table 6: ImageNet to 50% accuracy, on Jetson TX2 clients or one GPU. Published data: nothing here was simulated. The paper leaves out its own network term; switch it on in the toolbar.</source>
        <translation>Ihre Tabelle 6: ImageNet bis 50 % Genauigkeit, auf Jetson-TX2-Clients oder einer GPU. Veröffentlichte Daten: Hier wurde nichts simuliert. Der Artikel lässt seinen eigenen Netzwerkterm weg; schalten Sie ihn in der Werkzeugleiste ein.</translation>
    </message>
    <message>
        <source>Six banks tune a language model: federate, or pool the texts?</source>
        <translation>Sechs Banken passen ein Sprachmodell an: föderieren oder die Texte zentralisieren?</translation>
    </message>
    <message>
        <source>An estimate for six invented banks: nothing was trained, and no quality is claimed. Each month they tune Llama 3.1 8B with LoRA on 280,000 texts of 1,024 tokens, in 10 rounds. Pooled training is assumed to need a fifth of the passes.</source>
        <translation>Eine Schätzung für sechs erfundene Banken: Nichts wurde trainiert, und zur Qualität wird nichts ausgesagt. Jeden Monat passen sie Llama 3.1 8B mit LoRA an 280.000 Texte zu 1.024 Tokens an, in 10 Runden. Für zentrales Training wird ein Fünftel der Durchläufe angenommen.</translation>
    </message>
    <message>
        <source>Pooled in Frankfurt</source>
        <translation>Zentral in Frankfurt</translation>
    </message>
    <message>
        <source>Pooled in Stockholm</source>
        <translation>Zentral in Stockholm</translation>
    </message>
    <message>
        <source>Twelve sorting plants: federate, or pool the photos?</source>
        <translation>Zwölf Sortieranlagen: föderieren oder die Fotos zentralisieren?</translation>
    </message>
    <message>
        <source>Each plant alone</source>
        <translation>Jede Anlage allein</translation>
    </message>
    <message>
        <source>Federated, compressed</source>
        <translation>Föderiert, komprimiert</translation>
    </message>
    <message>
        <source>Feng et al.&apos;s Proposals A and B with ConvNet2, scaled down to few clients and so without differential privacy, on Fashion-MNIST for FEMNIST. The third option has A&apos;s 1,000 clients and privacy budget, on a small network.</source>
        <translation>Die Vorschläge A und B von Feng et al. mit ConvNet2, auf wenige Clients verkleinert und daher ohne Differential Privacy, auf Fashion-MNIST statt FEMNIST. Die dritte Option hat die 1.000 Clients und das Privacy-Budget von A, mit einem kleinen Netz.</translation>
    </message>
    <message>
        <source>A, private, small network</source>
        <translation>A, privat, kleines Netz</translation>
    </message>
    <message>
        <source>Eight invented hospitals in five countries retrain a pneumonia detector weekly. The learning curves are real: LeNet on 2,428 children&apos;s chest X-rays from PneumoniaMNIST, half of them normal, unevenly split and repeated three times. They are extrapolated to a network of ResNet-50&apos;s size and 20,000 X-rays of 1 MB at each hospital, of which 1% are new each week.</source>
        <translation>Acht erfundene Krankenhäuser in fünf Ländern trainieren wöchentlich ein Modell zur Erkennung von Lungenentzündungen neu. Die Lernkurven sind echt: LeNet auf 2.428 Thorax-Röntgenbildern von Kindern aus PneumoniaMNIST, die Hälfte davon unauffällig, ungleich verteilt, mit drei Wiederholungen. Sie werden auf ein Netz der Größe von ResNet-50 und 20.000 Röntgenbilder zu 1 MB je Krankenhaus hochgerechnet, von denen jede Woche 1% neu sind.</translation>
    </message>
    <message>
        <source>Twelve invented recycling plants retrain a waste classifier weekly. The learning curves are real: the last layer of a pretrained ResNet-18 on TrashNet&apos;s 2,527 photos of waste, unevenly split and repeated three times. They are extrapolated to 2 million photos of 50 kB at each plant, of which 5% are new each week. Compression saves nothing here, since only the last layer is sent.</source>
        <translation>Zwölf erfundene Recyclinganlagen trainieren wöchentlich einen Abfallklassifikator neu. Die Lernkurven sind echt: die letzte Schicht eines vortrainierten ResNet-18 auf den 2.527 Abfallfotos von TrashNet, ungleich verteilt, mit drei Wiederholungen. Sie werden auf 2 Millionen Fotos zu 50 kB je Anlage hochgerechnet, von denen jede Woche 5% neu sind. Kompression spart hier nichts, da nur die letzte Schicht gesendet wird.</translation>
    </message>
    <message>
        <source>Chong and Chong&apos;s waste classification. The first two options train only the last layer, in all 60 settings and with five repeats. The others fine-tune the whole network, as the paper does, in a few settings and on smaller images.</source>
        <translation>Die Abfallklassifikation von Chong und Chong. Die ersten beiden Optionen trainieren nur die letzte Schicht, in allen 60 Einstellungen und mit fünf Wiederholungen. Die übrigen trainieren wie der Artikel das ganze Netz nach, in wenigen Einstellungen und mit kleineren Bildern.</translation>
    </message>
    <message>
        <source>Full at 64 px, absent clients counted</source>
        <translation>Vollständig bei 64 px, abwesende Clients mitgezählt</translation>
    </message>
    <message>
        <source>Full at 64 px, even data</source>
        <translation>Vollständig bei 64 px, gleichmäßige Daten</translation>
    </message>
    <message>
        <source>Full at 64 px, skewed data</source>
        <translation>Vollständig bei 64 px, schiefe Daten</translation>
    </message>
    <message>
        <source>Qiu et al.: what do our own runs on CIFAR-10 need?</source>
        <translation>Qiu et al.: Was brauchen unsere eigenen Läufe auf CIFAR-10?</translation>
    </message>
    <message>
        <source>ResNet-18 on CIFAR-10, read at an accuracy of 0.6. Ours were trained (seeds: 1) and the paper&apos;s are typed in. Both are priced at the paper&apos;s times and powers on China&apos;s grid, without the network.</source>
        <translation>ResNet-18 auf CIFAR-10, abgelesen bei einer Genauigkeit von 0,6. Unsere Läufe wurden trainiert (Seed: 1), die des Artikels sind abgetippt. Beide sind mit den Zeiten und Leistungen des Artikels für Chinas Stromnetz berechnet, ohne das Netzwerk.</translation>
    </message>
    <message>
        <source>Qiu et al.: what do our own runs on Fashion-MNIST need?</source>
        <translation>Qiu et al.: Was brauchen unsere eigenen Läufe auf Fashion-MNIST?</translation>
    </message>
    <message>
        <source>A small CNN on Fashion-MNIST, read at an accuracy of 0.9. Ours were trained (seeds: 1,2,3) and the paper&apos;s are typed in. Both are priced at the paper&apos;s times and powers on China&apos;s grid, without the network.</source>
        <translation>Ein kleines CNN auf Fashion-MNIST, abgelesen bei einer Genauigkeit von 0,9. Unsere Läufe wurden trainiert (Seeds: 1, 2, 3), die des Artikels sind abgetippt. Beide sind mit den Zeiten und Leistungen des Artikels für Chinas Stromnetz berechnet, ohne das Netzwerk.</translation>
    </message>
</context>
<context>
    <name>ExportProgress</name>
    <message>
        <source>Exporting…</source>
        <translation>Export läuft…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>There are no results to export yet.</source>
        <translation>Es gibt noch keine Ergebnisse zum Exportieren.</translation>
    </message>
    <message>
        <source>Export Everything to a New Folder In</source>
        <translation>Alles in einen neuen Ordner exportieren unter</translation>
    </message>
    <message>
        <source>The export failed.</source>
        <translation>Der Export ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1: the folder cannot be made.</source>
        <translation>%1: Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>&amp;Everything…</source>
        <translation>&amp;Alles…</translation>
    </message>
    <message>
        <source>Run the options first.</source>
        <translation>Führen Sie zuerst die Optionen aus.</translation>
    </message>
</context>
<context>
    <name>Features</name>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Fußabdruck</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Entscheiden</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterstudie</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
</context>
<context>
    <name>FindingText</name>
    <message>
        <source>%1 misses its target</source>
        <translation>%1 verfehlt das Ziel</translation>
    </message>
    <message>
        <source>%1 diverged</source>
        <translation>%1 ist divergiert</translation>
    </message>
    <message>
        <source>extrapolated</source>
        <translation>extrapoliert</translation>
    </message>
    <message>
        <source>the baseline</source>
        <translation>die Referenz</translation>
    </message>
    <message>
        <source>%1 has no result yet</source>
        <translation>%1 hat noch kein Ergebnis</translation>
    </message>
    <message>
        <source>%1 cannot be calculated</source>
        <translation>%1 kann nicht berechnet werden</translation>
    </message>
    <message>
        <source>%1 emits %2 CO₂e %3</source>
        <translation>%1 emittiert %2 CO₂e %3</translation>
    </message>
    <message>
        <source>%1 emits %2 CO₂e %3 for %4</source>
        <translation>%1 emittiert %2 CO₂e %3 für %4</translation>
    </message>
    <message>
        <source>%1 against %2 CO₂e %3</source>
        <translation>%1 gegenüber %2 CO₂e %3</translation>
    </message>
    <message>
        <source>1/%1 as much</source>
        <translation>1/%1 so viel</translation>
    </message>
    <message>
        <source>%1% less</source>
        <translation>%1% weniger</translation>
    </message>
    <message>
        <source>at the figures given</source>
        <translation>bei den angegebenen Werten</translation>
    </message>
    <message>
        <source>over 99% sure</source>
        <translation>zu über 99% sicher</translation>
    </message>
    <message>
        <source>%1% sure</source>
        <translation>zu %1% sicher</translation>
    </message>
    <message>
        <source>%1, to reach %2</source>
        <translation>%1, um %2 zu erreichen</translation>
    </message>
    <message>
        <source>%1, at the same %2</source>
        <translation>%1, %2 unverändert</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1, with %2 %3 lower</source>
        <translation>%1, %2 um %3 niedriger</translation>
    </message>
    <message>
        <source>%1, with %2 %3 higher</source>
        <translation>%1, %2 um %3 höher</translation>
    </message>
    <message>
        <source>%1 emits the same CO₂e as %2: %3 %4</source>
        <translation>%1 emittiert gleich viel CO₂e wie %2: %3 %4</translation>
    </message>
    <message>
        <source>%1 emits about the same as %2: %3</source>
        <translation>%1 emittiert etwa so viel wie %2: %3</translation>
    </message>
    <message>
        <source>Either may emit less, %1 (a %2% chance) or %3: %4 at the central figures</source>
        <translation>Sowohl %1 (Wahrscheinlichkeit %2%) als auch %3 könnte weniger emittieren: %4 bei den zentralen Werten</translation>
    </message>
    <message>
        <source>%1 emits less than %2 (%3): %4, %5</source>
        <translation>%1 emittiert weniger als %2 (%3): %4, %5</translation>
    </message>
    <message>
        <source>%1 probably emits less than %2 (%3): %4, %5</source>
        <translation>%1 emittiert wahrscheinlich weniger als %2 (%3): %4, %5</translation>
    </message>
    <message>
        <source>%1 learns nothing, since no update arrives</source>
        <translation>%1 lernt nichts, da kein Update ankommt</translation>
    </message>
    <message>
        <source>%1 is no better than guessing</source>
        <translation>%1 ist nicht besser als Raten</translation>
    </message>
    <message>
        <source>the network</source>
        <translation>das Netzwerk</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>das Warten</translation>
    </message>
    <message>
        <source>the coordinator</source>
        <translation>der Koordinator</translation>
    </message>
    <message>
        <source>making the hardware</source>
        <translation>die Herstellung der Hardware</translation>
    </message>
    <message>
        <source>inference</source>
        <translation>Inferenz</translation>
    </message>
    <message>
        <source>staff</source>
        <translation>Personal</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>Nicht gezählt: %1.</translation>
    </message>
    <message>
        <source>%1 typed in</source>
        <translation>%1 eingegeben</translation>
    </message>
    <message>
        <source>%1 has no %2</source>
        <translation>%1 hat keinen Wert für %2</translation>
    </message>
    <message>
        <source>the figures given for %1 contradict its model</source>
        <translation>die für %1 angegebenen Werte widersprechen dem Modell</translation>
    </message>
    <message>
        <source>they train different models</source>
        <translation>sie trainieren verschiedene Modelle</translation>
    </message>
    <message>
        <source>they train on different data</source>
        <translation>sie trainieren auf verschiedenen Daten</translation>
    </message>
    <message>
        <source>%1 misses the %2 that %3 reaches: it ends at %4, for %5 CO₂e %6</source>
        <translation>%1 verfehlt %2, was %3 erreicht: Es endet bei %4, für %5 CO₂e %6</translation>
    </message>
    <message>
        <source>No winner: %1. %2 emits %3 CO₂e %4, and %5 %6</source>
        <translation>Kein Sieger: %1. %2 emittiert %3 CO₂e %4 und %5 %6</translation>
    </message>
    <message>
        <source>the order reverses if the network is counted by the GB</source>
        <translation>die Reihenfolge kehrt sich um, wenn das Netzwerk nach GB gezählt wird</translation>
    </message>
    <message>
        <source>the order reverses if the network is counted by power × time</source>
        <translation>die Reihenfolge kehrt sich um, wenn das Netzwerk nach Leistung × Zeit gezählt wird</translation>
    </message>
    <message>
        <source>quality not compared: the baseline has another metric</source>
        <translation>Qualität nicht verglichen: Die Referenz hat eine andere Metrik</translation>
    </message>
    <message>
        <source>quality was simulated in FP32</source>
        <translation>die Qualität wurde in FP32 simuliert</translation>
    </message>
    <message>
        <source>%1, with %2 within the spread over repeats</source>
        <translation>%1, %2 innerhalb der Streuung der Wiederholungen</translation>
    </message>
    <message>
        <source>unequal work: %1 passes over the data are planned when federated, and %2 when pooled</source>
        <translation>ungleicher Aufwand: Föderiert sind %1 Datendurchläufe geplant, zentral %2</translation>
    </message>
    <message>
        <source>compression saves next to nothing, since an update is only %1</source>
        <translation>Kompression spart fast nichts, da ein Update nur %1 groß ist</translation>
    </message>
    <message>
        <source>chance chose which sites trained: repeat the training</source>
        <translation>der Zufall bestimmte, welche Standorte trainierten: Training wiederholen</translation>
    </message>
    <message>
        <source>not compared: the baseline has other data or counts other things</source>
        <translation>nicht verglichen: Die Referenz hat andere Daten oder zählt anderes</translation>
    </message>
    <message>
        <source>buying the data centre&apos;s machine</source>
        <translation>der Kauf der Maschine im Rechenzentrum</translation>
    </message>
    <message>
        <source>federating is guessed to need %1 times the passes over the data</source>
        <translation>für die Föderation werden %1-mal so viele Durchläufe durch die Daten vermutet</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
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
        <translation>%1%</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>kB</source>
        <translation>kB</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>TB</source>
        <translation>TB</translation>
    </message>
    <message>
        <source>PB</source>
        <translation>PB</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>GridServiceText</name>
    <message>
        <source>The service&apos;s address must start with https://.</source>
        <translation>Die Adresse des Dienstes muss mit https:// beginnen.</translation>
    </message>
    <message>
        <source>Give a zone&apos;s code, such as DE or US-CAL-CISO.</source>
        <translation>Geben Sie einen Zonencode an, etwa DE oder US-CAL-CISO.</translation>
    </message>
    <message>
        <source>Electricity Maps needs a token.</source>
        <translation>Electricity Maps benötigt ein Token.</translation>
    </message>
    <message>
        <source>A token has no spaces or accented letters.</source>
        <translation>Ein Token enthält keine Leerzeichen, Umlaute oder Akzente.</translation>
    </message>
    <message>
        <source>%1 gave too long an answer.</source>
        <translation>Die Antwort von %1 war zu lang.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 ist nicht erreichbar: %2</translation>
    </message>
</context>
<context>
    <name>HiddenSeries</name>
    <message>
        <source>Hidden, and left out of the totals: %1.</source>
        <translation>Ausgeblendet und nicht in den Summen enthalten: %1.</translation>
    </message>
</context>
<context>
    <name>HourlyPage</name>
    <message>
        <source>&amp;Series</source>
        <translation>&amp;Reihe</translation>
    </message>
    <message>
        <source>&amp;Use for</source>
        <translation>&amp;Verwenden für</translation>
    </message>
    <message>
        <source>“%1” will use the mean intensity.</source>
        <translation>„%1“ wird die mittlere Intensität verwenden.</translation>
    </message>
    <message>
        <source>“%1” will use the mean for each hour of the day.</source>
        <translation>„%1“ wird das Mittel jeder Tagesstunde verwenden.</translation>
    </message>
</context>
<context>
    <name>ImportSummary</name>
    <message>
        <source>%1 of %2 clients a round</source>
        <translation>%1 von %2 Clients je Runde</translation>
    </message>
    <message>
        <source>%1 clients</source>
        <translation>%1 Clients</translation>
    </message>
    <message>
        <source>%1 s in all</source>
        <translation>%1 s insgesamt</translation>
    </message>
    <message>
        <source>Series: %1.</source>
        <translation>Reihen: %1.</translation>
    </message>
    <message>
        <source>Runs: %1, which took %2 and %3 and emitted %4 CO₂e.</source>
        <translation>Läufe: %1; sie benötigten %2 und %3 und emittierten %4 CO₂e.</translation>
    </message>
    <message>
        <source>Sites: %1.</source>
        <translation>Standorte: %1.</translation>
    </message>
    <message>
        <source>%1 readings, from %2 to %3; mean %4 g/kWh, lowest %5, highest %6.</source>
        <translation>%1 Messwerte, von %2 bis %3; Mittel %4 g/kWh, Minimum %5, Maximum %6.</translation>
    </message>
    <message>
        <source>local epochs: %1</source>
        <translation>lokale Epochen: %1</translation>
    </message>
    <message>
        <source>%1 evaluating after a round</source>
        <translation>%1 mit Auswertung nach einer Runde</translation>
    </message>
    <message>
        <source>rows of work: %1</source>
        <translation>Zeilen mit Aufwand: %1</translation>
    </message>
    <message>
        <source>Up to round %1; no measure of quality.</source>
        <translation>Bis Runde %1; kein Qualitätsmaß.</translation>
    </message>
    <message>
        <source>%1 points, from %2 to %3; best %4 %5, at %6.</source>
        <translation>%1 Punkte, von %2 bis %3; Bestwert für %4: %5, bei %6.</translation>
    </message>
</context>
<context>
    <name>Importer</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Logs and tables (*.csv *.tsv *.log *.txt *.out);;All files (*)</source>
        <translation>Protokolle und Tabellen (*.csv *.tsv *.log *.txt *.out);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Import from Clip&amp;board…</source>
        <translation>Aus &amp;Zwischenablage importieren…</translation>
    </message>
    <message>
        <source>&amp;Live Grid Intensity…</source>
        <translation>Aktuelle &amp;Netzintensität…</translation>
    </message>
</context>
<context>
    <name>Jobs</name>
    <message>
        <source>It reached its time limit.</source>
        <translation>Das Zeitlimit wurde erreicht.</translation>
    </message>
    <message>
        <source>It ran out of memory.</source>
        <translation>Der Arbeitsspeicher reichte nicht.</translation>
    </message>
    <message>
        <source>It was cancelled in Slurm.</source>
        <translation>In Slurm abgebrochen.</translation>
    </message>
    <message>
        <source>Its node failed.</source>
        <translation>Der Knoten ist ausgefallen.</translation>
    </message>
    <message>
        <source>It was pre-empted.</source>
        <translation>Von einem anderen Job verdrängt.</translation>
    </message>
    <message>
        <source>%1 of %2 tasks done</source>
        <translation>%1 von %2 Tasks fertig</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 laufend</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>%1 abgebrochen</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 unbekannt</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Its results are missing or damaged.</source>
        <translation>Die Ergebnisse fehlen oder sind beschädigt.</translation>
    </message>
    <message>
        <source>It left no log. Can the nodes write to the job&apos;s folder?</source>
        <translation>Es gibt kein Protokoll. Können die Knoten in den Ordner des Jobs schreiben?</translation>
    </message>
    <message>
        <source>It ended without its results.</source>
        <translation>Ohne Ergebnisse beendet.</translation>
    </message>
    <message>
        <source>Slurm hides other users&apos; tasks here (PrivateData). Ask the user who sent them.</source>
        <translation>Slurm verbirgt hier die Tasks anderer Benutzer (PrivateData). Fragen Sie die Person, die sie gesendet hat.</translation>
    </message>
</context>
<context>
    <name>LearningBuilder</name>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation>Testverlust</translation>
    </message>
    <message>
        <source>%1 (+%2)</source>
        <translation>%1 (+%2)</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>%1 more curves are left out; select one to see it.</source>
        <translation>%1 weitere Kurven sind ausgeblendet; wählen Sie eine aus, um sie zu sehen.</translation>
    </message>
    <message>
        <source>No curve: %1.</source>
        <translation>Keine Kurve: %1.</translation>
    </message>
    <message>
        <source>%1 (diverged)</source>
        <translation>%1 (divergiert)</translation>
    </message>
    <message>
        <source>%1 (training)</source>
        <translation>%1 (Training)</translation>
    </message>
    <message>
        <source>a loss of %1</source>
        <translation>einen Verlust von %1</translation>
    </message>
    <message>
        <source>%1 reaches %2 by round %3</source>
        <translation>%1 erreicht %2 bis Runde %3</translation>
    </message>
    <message>
        <source>A hollow marker shows where the result is read.</source>
        <translation>Eine hohle Markierung zeigt, wo das Ergebnis abgelesen wird.</translation>
    </message>
    <message>
        <source>An estimate has no learning curve. To get one, set the source to a simulation and run it.</source>
        <translation>Eine Schätzung hat keine Lernkurve. Stellen Sie dafür die Quelle auf Simulation und führen Sie sie aus.</translation>
    </message>
    <message>
        <source>Trivial answer %1</source>
        <translation>Triviale Antwort %1</translation>
    </message>
    <message>
        <source>%1, if training stops there</source>
        <translation>%1, wenn das Training dort endet</translation>
    </message>
    <message>
        <source>%1 reaches %2 for %3 CO₂e %4</source>
        <translation>%1 erreicht %2 für %3 CO₂e %4</translation>
    </message>
    <message>
        <source>Lines are means and bands are ranges over repeats.</source>
        <translation>Linien sind Mittelwerte, Bänder sind Spannen über die Wiederholungen.</translation>
    </message>
    <message>
        <source>The number after a plus counts other options with the same training and curve.</source>
        <translation>Die Zahl nach einem Plus zählt weitere Optionen mit gleichem Training und gleicher Kurve.</translation>
    </message>
    <message>
        <source>No %1 was recorded for these options.</source>
        <translation>Für diese Optionen wurde kein Wert für %1 aufgezeichnet.</translation>
    </message>
</context>
<context>
    <name>LinePainter</name>
    <message>
        <source>The result is read here</source>
        <translation>Hier wird das Ergebnis abgelesen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>MeasureText</name>
    <message>
        <source>RAPL, while training</source>
        <translation>RAPL, beim Training</translation>
    </message>
    <message>
        <source>NVML and any RAPL, while training</source>
        <translation>NVML und ggf. RAPL, beim Training</translation>
    </message>
    <message>
        <source>the catalogue&apos;s power</source>
        <translation>die Katalogleistung</translation>
    </message>
    <message>
        <source>This computer (%1)</source>
        <translation>Dieser Computer (%1)</translation>
    </message>
    <message>
        <source>The same sensors, at rest</source>
        <translation>Dieselben Sensoren, im Leerlauf</translation>
    </message>
    <message>
        <source>Fedprint&apos;s trainer on this computer, %1 workers, batch 32</source>
        <translation>Fedprints Trainer auf diesem Computer, %1 Threads, Batch 32</translation>
    </message>
    <message>
        <source>It drew %1 W (%2).</source>
        <translation>Er nahm %1 W auf (%2).</translation>
    </message>
    <message>
        <source>No power sensor is readable, so its power of %1 W is assumed: %2.</source>
        <translation>Kein Leistungssensor ist lesbar, daher werden %1 W angenommen: %2.</translation>
    </message>
    <message>
        <source>Other programs seem to have slowed the timings. Close them and measure again.</source>
        <translation>Andere Programme haben die Messung offenbar gebremst. Schließen Sie sie und messen Sie erneut.</translation>
    </message>
    <message>
        <source>Fitted to this computer&apos;s timings, for other models</source>
        <translation>An die Zeitmessungen dieses Computers angepasst, für andere Modelle</translation>
    </message>
</context>
<context>
    <name>ModelActions</name>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>The model was saved as %1.</source>
        <translation>Das Modell wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Trained &amp;Model…</source>
        <translation>Trainiertes &amp;Modell…</translation>
    </message>
    <message>
        <source>The model cannot be used.</source>
        <translation>Das Modell kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>The model cannot be saved.</source>
        <translation>Das Modell kann nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Save the Trained Model</source>
        <translation>Trainiertes Modell speichern</translation>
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
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>%1 (typed in)</source>
        <translation>%1 (eingegeben)</translation>
    </message>
    <message>
        <source>Its quality has not been measured.</source>
        <translation>Die Qualität wurde nicht gemessen.</translation>
    </message>
    <message>
        <source>It reaches %1, against %2 for %3.</source>
        <translation>Diese Option erreicht %1, gegenüber %2 bei %3.</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>divergiert</translation>
    </message>
    <message>
        <source>target missed</source>
        <translation>Ziel verfehlt</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>cannot run</source>
        <translation>nicht ausführbar</translation>
    </message>
    <message>
        <source>no better than guessing</source>
        <translation>nicht besser als Raten</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Referenz</translation>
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
        <translation>Kosten
%1</translation>
    </message>
    <message>
        <source>Time
a run</source>
        <translation>Dauer
je Lauf</translation>
    </message>
    <message>
        <source>Trust
0 to 1</source>
        <translation>Vertrauen
0 bis 1</translation>
    </message>
    <message>
        <source>The table shows %1 of %2 options.</source>
        <translation>Die Tabelle zeigt %1 von %2 Optionen.</translation>
    </message>
    <message>
        <source>No option is recommended, as these cannot be compared fairly.</source>
        <translation>Keine Option wird empfohlen, da kein fairer Vergleich möglich ist.</translation>
    </message>
    <message>
        <source>No option is recommended, as none can run as planned.</source>
        <translation>Keine Option wird empfohlen, da keine wie geplant laufen kann.</translation>
    </message>
    <message>
        <source>Choose %1: only it can run as planned.</source>
        <translation>Wählen Sie %1: Nur diese Option kann wie geplant laufen.</translation>
    </message>
    <message>
        <source>Carbon alone does not settle it between %1 and %2: weigh cost, quality and trust too.</source>
        <translation>CO₂ allein entscheidet nicht zwischen %1 und %2: Wägen Sie auch Kosten, Qualität und Vertrauen ab.</translation>
    </message>
    <message>
        <source>To emit least, choose %1.</source>
        <translation>Für die geringsten Emissionen wählen Sie %1.</translation>
    </message>
    <message>
        <source>Lean towards %1: it probably emits least.</source>
        <translation>Tendenz zu %1: Diese Option stößt wahrscheinlich am wenigsten aus.</translation>
    </message>
    <message>
        <source>%1 emits less, but does not do the same job.</source>
        <translation>%1 emittiert weniger, leistet aber nicht dasselbe.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>Where the CO₂e comes from</source>
        <translation>Woher das CO₂e kommt</translation>
    </message>
    <message>
        <source>%1 (no. %2)</source>
        <translation>%1 (Nr. %2)</translation>
    </message>
    <message>
        <source>Trust
custom weights</source>
        <translation>Vertrauen
eigene Gewichte</translation>
    </message>
    <message>
        <source>Trust is ranked only on what the options share.</source>
        <translation>Für den Rang beim Vertrauen zählt nur, was die Optionen gemeinsam haben.</translation>
    </message>
</context>
<context>
    <name>OwnEntryDialog</name>
    <message>
        <source>Your Own Hardware</source>
        <translation>Eigene Hardware</translation>
    </message>
    <message>
        <source>Your Own Location</source>
        <translation>Eigener Ort</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Smartphone</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>Laptop</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>optional</translation>
    </message>
    <message>
        <source>Range (± %)</source>
        <translation>Spanne (± %)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
</context>
<context>
    <name>PeriodText</name>
    <message>
        <source>a year</source>
        <translation>pro Jahr</translation>
    </message>
    <message>
        <source>in a year of one run</source>
        <translation>in einem Jahr mit einem Lauf</translation>
    </message>
    <message>
        <source>in one run</source>
        <translation>in einem Lauf</translation>
    </message>
</context>
<context>
    <name>PillarWords</name>
    <message>
        <source>No step that is open to this option would raise it.</source>
        <translation>Kein Schritt, der dieser Option offensteht, würde den Wert erhöhen.</translation>
    </message>
    <message>
        <source>To raise it most: %1</source>
        <translation>So steigt der Wert am meisten: %1</translation>
    </message>
    <message>
        <source>Run the option.</source>
        <translation>Führen Sie die Option aus.</translation>
    </message>
    <message>
        <source>Lower the learning rate, so that training ends with a model.</source>
        <translation>Senken Sie die Lernrate, damit das Training ein Modell ergibt.</translation>
    </message>
    <message>
        <source>Set “Probe the model” to Always, and run it again.</source>
        <translation>Setzen Sie „Modell prüfen“ auf „Immer“ und führen Sie die Option erneut aus.</translation>
    </message>
    <message>
        <source>Upload less data, since moving it emits most.</source>
        <translation>Laden Sie weniger Daten hoch, denn ihre Übertragung emittiert am meisten.</translation>
    </message>
    <message>
        <source>Compress the updates or use fewer rounds, since sending them emits most.</source>
        <translation>Komprimieren Sie die Updates oder nutzen Sie weniger Runden, denn das Senden emittiert am meisten.</translation>
    </message>
    <message>
        <source>Keep machines from waiting for each other, since waiting emits most.</source>
        <translation>Vermeiden Sie, dass Rechner aufeinander warten, denn das Warten emittiert am meisten.</translation>
    </message>
    <message>
        <source>Store the pooled data for less long, since storing it emits most.</source>
        <translation>Speichern Sie die zentralisierten Daten kürzer, denn die Speicherung emittiert am meisten.</translation>
    </message>
    <message>
        <source>Use a smaller server or a cleaner place for it, since it emits most.</source>
        <translation>Nutzen Sie einen kleineren Server oder einen Ort mit saubererem Strom, denn der Server emittiert am meisten.</translation>
    </message>
    <message>
        <source>Use fewer machines or keep them longer, since making them emits most.</source>
        <translation>Nutzen Sie weniger Rechner oder behalten Sie sie länger, denn ihre Herstellung emittiert am meisten.</translation>
    </message>
    <message>
        <source>Train less, or where electricity is cleaner, since training emits most.</source>
        <translation>Trainieren Sie weniger oder dort, wo der Strom sauberer ist, denn das Training emittiert am meisten.</translation>
    </message>
    <message>
        <source>The model is no better than guessing.</source>
        <translation>Das Modell ist nicht besser als Raten.</translation>
    </message>
    <message>
        <source>No model has been tested, so nothing shows that it works or withstands attack.</source>
        <translation>Kein Modell wurde getestet, daher belegt nichts, dass es funktioniert oder Angriffen standhält.</translation>
    </message>
    <message>
        <source>The model reaches %1, and is right on %2 of inputs that were tampered with.</source>
        <translation>Das Modell erreicht %1 und liegt bei %2 der manipulierten Eingaben richtig.</translation>
    </message>
    <message>
        <source>The model reaches %1, but has not been tested under attack.</source>
        <translation>Das Modell erreicht %1, wurde aber nicht unter Angriff getestet.</translation>
    </message>
    <message>
        <source>All records are copied to one place, where whoever runs it can read them.</source>
        <translation>Alle Daten werden an einen Ort kopiert, dessen Betreiber sie lesen kann.</translation>
    </message>
    <message>
        <source>Nothing leaves any site.</source>
        <translation>Nichts verlässt die Standorte.</translation>
    </message>
    <message>
        <source>Records stay on site, the server sees only sums, and noise limits what the model gives away.</source>
        <translation>Die Daten bleiben am Standort, der Server sieht nur Summen, und Rauschen begrenzt, was das Modell verrät.</translation>
    </message>
    <message>
        <source>Records stay on site and noise limits what the model gives away, but the server sees what each site sends.</source>
        <translation>Die Daten bleiben am Standort und Rauschen begrenzt, was das Modell verrät, aber der Server sieht, was jeder Standort sendet.</translation>
    </message>
    <message>
        <source>Records stay on site and the server sees only sums, but nothing limits what the model gives away.</source>
        <translation>Die Daten bleiben am Standort und der Server sieht nur Summen, aber nichts begrenzt, was das Modell verrät.</translation>
    </message>
    <message>
        <source>Records stay on site, but the server sees what each site sends, and nothing limits what the model gives away.</source>
        <translation>Die Daten bleiben am Standort, aber der Server sieht, was jeder Standort sendet, und nichts begrenzt, was das Modell verrät.</translation>
    </message>
    <message>
        <source>The data is pooled, so there are no sites to compare; this pillar is left out.</source>
        <translation>Die Daten sind zentralisiert, daher gibt es keine Standorte zu vergleichen; diese Säule entfällt.</translation>
    </message>
    <message>
        <source>Nothing shows yet whether the model serves every site equally well.</source>
        <translation>Noch zeigt nichts, ob das Modell allen Standorten gleich gut dient.</translation>
    </message>
    <message>
        <source>A neural network cannot be read like a set of rules, but the inputs that sway it are known.</source>
        <translation>Ein neuronales Netz lässt sich nicht wie ein Regelwerk lesen, aber es ist bekannt, welche Eingaben es beeinflussen.</translation>
    </message>
    <message>
        <source>A neural network cannot be read like a set of rules, and the inputs that sway it are not known.</source>
        <translation>Ein neuronales Netz lässt sich nicht wie ein Regelwerk lesen, und es ist nicht bekannt, welche Eingaben es beeinflussen.</translation>
    </message>
    <message>
        <source>The fact sheet answers %1 of %2 questions and declares an audit log; nobody has checked either.</source>
        <translation>Das Datenblatt beantwortet %1 von %2 Fragen und gibt ein Audit-Protokoll an; beides hat niemand geprüft.</translation>
    </message>
    <message>
        <source>The fact sheet answers %1 of %2 questions, and declares no audit log.</source>
        <translation>Das Datenblatt beantwortet %1 von %2 Fragen und gibt kein Audit-Protokoll an.</translation>
    </message>
    <message>
        <source>The data is pooled, so there are no sites to manage; this pillar is left out.</source>
        <translation>Die Daten sind zentralisiert, daher gibt es keine Standorte zu verwalten; diese Säule entfällt.</translation>
    </message>
    <message>
        <source>Each site trains alone, and learns nothing from the others.</source>
        <translation>Jeder Standort trainiert allein und lernt nichts von den anderen.</translation>
    </message>
    <message>
        <source>Only some of the sites are needed for each round of training.</source>
        <translation>Für jede Trainingsrunde wird nur ein Teil der Standorte gebraucht.</translation>
    </message>
    <message>
        <source>Every site is called on in every round of training.</source>
        <translation>Jeder Standort wird in jeder Trainingsrunde herangezogen.</translation>
    </message>
    <message>
        <source>What the training emits is not known until it has been run.</source>
        <translation>Was das Training emittiert, ist erst nach dem Ausführen bekannt.</translation>
    </message>
    <message>
        <source>The training emits %1 of CO₂e %2.</source>
        <translation>Das Training emittiert %1 CO₂e %2.</translation>
    </message>
    <message>
        <source>Test a trained model: an estimate cannot show this.</source>
        <translation>Testen Sie ein trainiertes Modell: Eine Schätzung kann dies nicht zeigen.</translation>
    </message>
    <message>
        <source>Going by its mix of data, the worst-served site gets %1 of its answers right, against %2 on average.</source>
        <translation>Nach seinem Datenmix zu urteilen, erhält der am schlechtesten bediente Standort %1 richtige Antworten, gegenüber %2 im Mittel.</translation>
    </message>
    <message>
        <source>The worst-served site gets %1 of its answers right, against %2 on average.</source>
        <translation>Der am schlechtesten bediente Standort erhält %1 richtige Antworten, gegenüber %2 im Mittel.</translation>
    </message>
    <message>
        <source>This rates clean electricity and a small set-up. It ignores the footprint, which is %1 of CO₂e %2.</source>
        <translation>Bewertet werden sauberer Strom und ein kleiner Aufbau, nicht der Ausstoß von %1 CO₂e %2.</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>Train &amp;On</source>
        <translation>Tra&amp;inieren auf</translation>
    </message>
    <message>
        <source>&amp;Processor</source>
        <translation>&amp;Prozessor</translation>
    </message>
    <message>
        <source>&amp;GPU (CUDA)</source>
        <translation>&amp;GPU (CUDA)</translation>
    </message>
    <message>
        <source>Training stays on the processor.</source>
        <translation>Das Training bleibt auf dem Prozessor.</translation>
    </message>
    <message>
        <source>One for Each Core</source>
        <translation>Einer je Kern</translation>
    </message>
    <message>
        <source>&amp;Workers</source>
        <translation>&amp;Threads</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>The language changes when Fedprint is next started.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Fedprint.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
</context>
<context>
    <name>ProjectText</name>
    <message>
        <source>various</source>
        <translation>verschieden</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>All sites</source>
        <translation>Alle Standorte</translation>
    </message>
    <message>
        <source>Site %1, %2</source>
        <translation>Standort %1, %2</translation>
    </message>
    <message>
        <source>Groups of clients: %1</source>
        <translation>Client-Gruppen: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a setting and its value</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>%1 locations</source>
        <translation>%1 Orte</translation>
    </message>
    <message>
        <source>One run a year</source>
        <translation>Ein Lauf pro Jahr</translation>
    </message>
    <message>
        <source>%1 runs a year</source>
        <translation>%1 Läufe pro Jahr</translation>
    </message>
    <message>
        <source>%1 sites</source>
        <translation>%1 Standorte</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 Geräte</translation>
    </message>
    <message>
        <source>One site</source>
        <translation>Ein Standort</translation>
    </message>
</context>
<context>
    <name>RadarPainter</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>not available</source>
        <translation>nicht verfügbar</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>The unsaved work cannot be restored.</source>
        <translation>Die ungespeicherte Arbeit lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard the unsaved work for good?</source>
        <translation>Die ungespeicherte Arbeit endgültig verwerfen?</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Fedprint did not close properly. Your unsaved work on “%1” was kept, as of %2.</source>
        <translation>Fedprint wurde nicht ordnungsgemäß beendet. Ihre ungespeicherte Arbeit an „%1“ wurde gesichert, Stand %2.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash just now, so save often. %1</source>
        <translation>Ungespeicherte Arbeit ginge bei einem Absturz derzeit verloren; speichern Sie daher oft. %1</translation>
    </message>
    <message>
        <source>There is no unsaved work to recover.</source>
        <translation>Es gibt keine ungespeicherte Arbeit zum Wiederherstellen.</translation>
    </message>
    <message>
        <source>Reco&amp;ver Unsaved Work</source>
        <translation>Ungespeichertes &amp;wiederherstellen</translation>
    </message>
    <message>
        <source>The study&apos;s figures are those of today&apos;s catalogue.</source>
        <translation>Die Werte der Studie entsprechen dem aktuellen Katalog.</translation>
    </message>
    <message>
        <source>Show the Difference…</source>
        <translation>Unterschied zeigen…</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Update Catalogue &amp;Figures…</source>
        <translation>Katalog&amp;werte aktualisieren…</translation>
    </message>
    <message>
        <source>Since this study was saved, the catalogue has changed %1 of its figures. The study still uses the old ones.</source>
        <translation>Seit dem Speichern dieser Studie haben sich %1 ihrer Werte im Katalog geändert. Die Studie verwendet noch die alten.</translation>
    </message>
    <message>
        <source>Cac&amp;he…</source>
        <translation>Cac&amp;he…</translation>
    </message>
    <message>
        <source>Train Again</source>
        <translation>Neu trainieren</translation>
    </message>
    <message>
        <source>Training again failed, so the earlier result stays. %1</source>
        <translation>Das erneute Training ist fehlgeschlagen, daher bleibt das frühere Ergebnis. %1</translation>
    </message>
</context>
<context>
    <name>ReportBuilder</name>
    <message>
        <source>There is nothing to report. %1</source>
        <translation>Es gibt nichts zu berichten. %1</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>Der Rechenweg</translation>
    </message>
    <message>
        <source>What would flip it</source>
        <translation>Was das Ergebnis umkehren würde</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>As above.</source>
        <translation>Wie oben.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2; the results table has all.</source>
        <translation>Dies sind die ersten %1 von %2; die Ergebnistabelle enthält alle.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>All other lines</source>
        <translation>Alle übrigen Zeilen</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>Grundlage</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Inputs and their sources</source>
        <translation>Eingaben und ihre Quellen</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>The emissions are modelled from the work that training does and from the inputs above. They are not metered.</source>
        <translation>Die Emissionen werden aus dem Rechenaufwand des Trainings und den obigen Eingaben modelliert. Sie sind nicht gemessen.</translation>
    </message>
    <message>
        <source>The trust score rates a design from 0 to 1 and partly rests on what was declared. It is not a footprint.</source>
        <translation>Der Vertrauenswert bewertet einen Entwurf von 0 bis 1 und beruht teils auf eigenen Angaben. Er ist kein Fußabdruck.</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Posten</translation>
    </message>
    <message>
        <source>As calculated</source>
        <translation>Wie berechnet</translation>
    </message>
    <message>
        <source>All options</source>
        <translation>Alle Optionen</translation>
    </message>
    <message>
        <source>What was assessed</source>
        <translation>Was bewertet wurde</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>The options in detail</source>
        <translation>Die Optionen im Detail</translation>
    </message>
    <message>
        <source>The table gives the energy and the CO₂e %1.</source>
        <translation>Die Tabelle nennt die Energie und das CO₂e %1.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>default, %1</source>
        <translation>Standard, %1</translation>
    </message>
    <message>
        <source>A likely range holds the true figure nine times in ten, if the inputs&apos; ranges are right. It does not cover what the calculation leaves out.</source>
        <translation>Eine wahrscheinliche Spanne enthält den wahren Wert in neun von zehn Fällen, wenn die Spannen der Eingaben stimmen. Was die Berechnung auslässt, deckt sie nicht ab.</translation>
    </message>
    <message>
        <source>Carbon, quality and trust of a training plan</source>
        <translation>CO₂, Qualität und Vertrauen eines Trainingsplans</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>the format of a report&apos;s date</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Each line is the CO₂e %1. The overhead is all of a building&apos;s electricity divided by that of its computers (PUE). Fedprint can export every line of every option at full precision.</source>
        <translation>Jede Zeile nennt das CO₂e %1. Der Aufschlag ist der gesamte Strom eines Gebäudes geteilt durch den seiner Computer (PUE). Fedprint kann jede Zeile jeder Option ungerundet exportieren.</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>Formeln</translation>
    </message>
    <message>
        <source>%1, repeat %2</source>
        <translation>%1, Wiederholung %2</translation>
    </message>
    <message>
        <source>in the working</source>
        <translation>im Rechenweg</translation>
    </message>
    <message>
        <source>%1 to %2 ×</source>
        <translation>%1 bis %2 ×</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>How the figures were made</source>
        <translation>Wie die Zahlen entstanden</translation>
    </message>
    <message>
        <source>A repeat trains the same option with other random choices. Its number is the random seed.</source>
        <translation>Eine Wiederholung trainiert dieselbe Option mit anderen Zufallsentscheidungen. Ihre Nummer ist der Seed des Zufallsgenerators.</translation>
    </message>
    <message>
        <source>What would save most in %1</source>
        <translation>Was bei %1 am meisten sparen würde</translation>
    </message>
    <message>
        <source>Rounds or passes</source>
        <translation>Runden oder Durchläufe</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
</context>
<context>
    <name>ReportPages</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>ScatterPainter</name>
    <message>
        <source>On the Pareto front: nothing beats it on both</source>
        <translation>Auf der Pareto-Front: Nichts ist in beidem besser</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
</context>
<context>
    <name>ScoreText</name>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>85% accuracy</comment>
        <translation>%1 %2</translation>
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
        <translation>Noch nicht geprüft</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Reached, for more</source>
        <translation>Erreicht, mit mehr CO₂e</translation>
    </message>
    <message>
        <source>Dropped: cannot win</source>
        <translation>Verworfen: chancenlos</translation>
    </message>
    <message>
        <source>Dropped: too slow</source>
        <translation>Verworfen: zu langsam</translation>
    </message>
    <message>
        <source>Out of rounds</source>
        <translation>Runden erschöpft</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergiert</translation>
    </message>
    <message>
        <source>Not possible</source>
        <translation>Nicht möglich</translation>
    </message>
    <message>
        <source>1 client a round</source>
        <translation>1 Client je Runde</translation>
    </message>
    <message>
        <source>%1 clients a round</source>
        <translation>%1 Clients je Runde</translation>
    </message>
    <message>
        <source>1 local epoch</source>
        <translation>1 lokale Epoche</translation>
    </message>
    <message>
        <source>%1 local epochs</source>
        <translation>%1 lokale Epochen</translation>
    </message>
    <message>
        <source>%1: it reaches %2 in round %3, for %4 CO₂e.</source>
        <translation>%1: erreicht %2 in Runde %3, für %4 CO₂e.</translation>
    </message>
    <message>
        <source>No candidate has reached %1.</source>
        <translation>Kein Kandidat hat %1 erreicht.</translation>
    </message>
    <message>
        <source>%1: must be whole numbers from 1, such as 1, 2, 5 or 1-10, not &quot;%2&quot;.</source>
        <translation>%1: müssen ganze Zahlen ab 1 sein, etwa 1, 2, 5 oder 1-10, nicht „%2“.</translation>
    </message>
    <message>
        <source>No candidate has beaten the trivial answer, which scores %1. Allow more rounds than %2.</source>
        <translation>Kein Kandidat hat die triviale Antwort übertroffen, die %1 erreicht. Erlauben Sie mehr als %2 Runden.</translation>
    </message>
    <message>
        <source>No candidate has reached %1; the best is %2. Ease the target, or allow more rounds than %3.</source>
        <translation>Kein Kandidat hat %1 erreicht; der Bestwert ist %2. Lockern Sie das Ziel oder erlauben Sie mehr als %3 Runden.</translation>
    </message>
    <message>
        <source>The search trained on %1 samples (%2 TFLOP) and took %3 on this computer. On the option&apos;s own fleet the same trials would emit %4 CO₂e.</source>
        <translation>Die Suche trainierte mit %1 Beispielen (%2 TFLOP) und dauerte auf diesem Computer %3. Auf der Flotte der Option würden dieselben Versuche %4 CO₂e emittieren.</translation>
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
        <translation>Föderiert</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Zentral</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Every site gets %1</source>
        <translation>Jeder Standort erreicht %1</translation>
    </message>
    <message>
        <source>From %1 at %2 to %3 at %4</source>
        <translation>Von %1 bei %2 bis %3 bei %4</translation>
    </message>
    <message>
        <source>No site gains by joining</source>
        <translation>Kein Standort gewinnt durch die Teilnahme</translation>
    </message>
    <message>
        <source>Sites that gain by joining: %1 of %2, %3 most, by %4</source>
        <translation>Standorte, die durch die Teilnahme gewinnen: %1 von %2, am meisten %3 mit %4</translation>
    </message>
    <message>
        <source>%1; %2 loses %3</source>
        <translation>%1; %2 verliert %3</translation>
    </message>
    <message>
        <source>Modelled for %1 of %2, which have no test samples: the accuracy on each class, weighted by the site&apos;s mix of classes. It misses any other way in which a site&apos;s data differs.</source>
        <translation>Modelliert für %1 von %2, die keine Testbeispiele haben: die Genauigkeit je Klasse, gewichtet mit der Klassenmischung des Standorts. Andere Unterschiede in den Daten eines Standorts werden nicht erfasst.</translation>
    </message>
    <message>
        <source>Test samples at %1: only %2, so a small difference there may be chance.</source>
        <translation>Testbeispiele bei %1: nur %2, ein kleiner Unterschied kann dort also Zufall sein.</translation>
    </message>
    <message>
        <source>The scores are those after round %1, and the CO₂e is that of %2 rounds.</source>
        <translation>Die Werte gelten nach Runde %1, das CO₂e für %2 Runden.</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modelliert</translation>
    </message>
    <message>
        <source>Test samples: %1</source>
        <translation>Testbeispiele: %1</translation>
    </message>
    <message>
        <source>%1 (modelled)</source>
        <translation>%1 (modelliert)</translation>
    </message>
    <message>
        <source>Sites are listed for up to %1 clients. The Footprint view has each group&apos;s bill.</source>
        <translation>Standorte werden für bis zu %1 Clients aufgeführt. Die Ansicht Fußabdruck zeigt die Bilanz jeder Gruppe.</translation>
    </message>
    <message>
        <source>Training diverged, so there is no model to test at the sites.</source>
        <translation>Das Training ist divergiert, daher gibt es kein Modell zum Testen an den Standorten.</translation>
    </message>
    <message>
        <source>Scores by site come from a simulation, or from a run record that holds them.</source>
        <translation>Werte nach Standort stammen aus einer Simulation oder aus einer Laufaufzeichnung, die sie enthält.</translation>
    </message>
    <message>
        <source>No site has test samples of its own to measure %1 on. They come with data that has a column, a table or a folder for each site, and the split “The dataset&apos;s own clients”.</source>
        <translation>Kein Standort hat eigene Testbeispiele, um %1 zu messen. Dazu braucht es Daten mit einer Spalte, einer Tabelle oder einem Ordner je Standort und die Aufteilung „Clients des Datensatzes“.</translation>
    </message>
    <message>
        <source>%1. %2 modelled from each site&apos;s mix of classes.</source>
        <translation>%1. %2, modelliert aus der Klassenmischung jedes Standorts.</translation>
    </message>
    <message>
        <source>%1. %2 on each site&apos;s own test samples.</source>
        <translation>%1. %2 auf den eigenen Testbeispielen jedes Standorts.</translation>
    </message>
    <message>
        <source>Lower is better.</source>
        <translation>Niedriger ist besser.</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Verglichen mit %1.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Tested on</source>
        <translation>Getestet auf</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>modelliert</translation>
    </message>
    <message>
        <source>The mean of %1 repeats.</source>
        <translation>Mittel aus %1 Wiederholungen.</translation>
    </message>
    <message>
        <source>Repeat %1.</source>
        <translation>Wiederholung %1.</translation>
    </message>
</context>
<context>
    <name>SitesPage</name>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Leistung (W)</translation>
    </message>
    <message>
        <source>Set the &amp;number of clients to %1</source>
        <translation>&amp;Anzahl der Clients auf %1 setzen</translation>
    </message>
    <message>
        <source>Row %1: %2 Double-click a cell to change it.</source>
        <translation>Zeile %1: %2 Doppelklicken Sie auf eine Zelle, um sie zu ändern.</translation>
    </message>
    <message>
        <source>From the catalogue, unless you type your own.</source>
        <translation>Aus dem Katalog, sofern Sie keinen eigenen Wert eingeben.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Link (Mbit/s)</source>
        <translation>Link (Mbit/s)</translation>
    </message>
    <message>
        <source>These sites will replace the fleet of %1, which will then need a new run.</source>
        <translation>Diese Standorte ersetzen die Flotte für %1; danach ist ein neuer Lauf nötig.</translation>
    </message>
    <message>
        <source>These sites will replace the fleet of %1.</source>
        <translation>Diese Standorte ersetzen die Flotte für %1.</translation>
    </message>
    <message>
        <source>every option</source>
        <translation>jede Option</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>StudyImport</name>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Stromnetz</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the catalogue, so there is no modelled power beside it.</source>
        <translation>„%1“ steht nicht im Katalog, daher fehlt die modellierte Leistung daneben.</translation>
    </message>
    <message>
        <source>The chosen runs are from different machines; their power is averaged.</source>
        <translation>Die gewählten Läufe stammen von verschiedenen Rechnern; ihre Leistung wird gemittelt.</translation>
    </message>
    <message>
        <source>Without the number of samples, only the power is calibrated.</source>
        <translation>Ohne die Zahl der Beispiele wird nur die Leistung kalibriert.</translation>
    </message>
    <message>
        <source>The duration of these runs is not trusted, so only the power is calibrated.</source>
        <translation>Die Dauer dieser Läufe ist nicht verlässlich, daher wird nur die Leistung kalibriert.</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>No single change of hardware, grid, network, retraining or size is enough.</source>
        <translation>Keine einzelne Änderung von Hardware, Stromnetz, Netzwerk, Neutraining oder Größe reicht aus.</translation>
    </message>
</context>
<context>
    <name>SweepBuilder</name>
    <message>
        <source>Edit Sweep…</source>
        <translation>Parameterstudie bearbeiten…</translation>
    </message>
    <message>
        <source>%1 has no sweep. A sweep tries several values of any setting.</source>
        <translation>%1 hat keine Parameterstudie. Eine Parameterstudie prüft mehrere Werte einer beliebigen Einstellung.</translation>
    </message>
    <message>
        <source>This chart needs a sweep over two settings or more.</source>
        <translation>Dieses Diagramm braucht eine Parameterstudie über mindestens zwei Einstellungen.</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>%1 matters most at %2</source>
        <translation>%1 wirkt sich bei %2 am stärksten aus</translation>
    </message>
    <message>
        <source>%1 is lowest, %2, at %3</source>
        <translation>%1 ist mit %2 am niedrigsten bei %3</translation>
    </message>
    <message>
        <source>%1 is highest, %2, at %3</source>
        <translation>%1 ist mit %2 am höchsten bei %3</translation>
    </message>
    <message>
        <source>Not run yet: %1 of %2 cases.</source>
        <translation>Noch nicht ausgeführt: %1 von %2 Fällen.</translation>
    </message>
    <message>
        <source>Failed: %1 of %2 cases.</source>
        <translation>Fehlgeschlagen: %1 von %2 Fällen.</translation>
    </message>
    <message>
        <source>Diverged: %1 of %2 cases.</source>
        <translation>Divergiert: %1 von %2 Fällen.</translation>
    </message>
    <message>
        <source>Target missed: %1 of %2 cases.</source>
        <translation>Ziel verfehlt: %1 von %2 Fällen.</translation>
    </message>
    <message>
        <source>Only the first %1 lines are drawn; the heat map shows all.</source>
        <translation>Nur die ersten %1 Linien werden gezeichnet; die Heatmap zeigt alle.</translation>
    </message>
    <message>
        <source>%1 degradation</source>
        <translation>Verschlechterung: %1</translation>
    </message>
    <message>
        <source>%3 degrades most, by %1, at %2</source>
        <translation>%3 verschlechtert sich am stärksten, um %1, bei %2</translation>
    </message>
    <message>
        <source>A point of %3 costs least, %1, at %2</source>
        <translation>Ein Punkt %3 kostet am wenigsten, %1, bei %2</translation>
    </message>
    <message>
        <source>A unit of %3 costs least, %1, at %2</source>
        <translation>Eine Einheit %3 kostet am wenigsten, %1, bei %2</translation>
    </message>
    <message>
        <source>The share of the %3 at %1 that is lost at %2.</source>
        <translation>%3: der Anteil des Werts bei %1, der bei %2 verloren geht.</translation>
    </message>
    <message>
        <source>How far the %3 at %2 is above that at %1.</source>
        <translation>%3: wie weit der Wert bei %2 über dem bei %1 liegt.</translation>
    </message>
    <message>
        <source>The standard deviation of %2 over the values of %1.</source>
        <translation>%2: die Standardabweichung über die Werte von %1.</translation>
    </message>
    <message>
        <source>Extra CO₂e divided by the improvement in %2 over %1.</source>
        <translation>Zusätzliches CO₂e geteilt durch die Verbesserung (%2) gegenüber %1.</translation>
    </message>
    <message>
        <source>Points left out because they are no better: %1.</source>
        <translation>Ausgelassene Punkte, die nicht besser sind: %1.</translation>
    </message>
    <message>
        <source>Carbon Cost divides by a score that rises from 0 to 1, so %1 has none.</source>
        <translation>Für die CO₂-Kosten wird durch einen Wert geteilt, der von 0 bis 1 steigt; für %1 gibt es sie daher nicht.</translation>
    </message>
    <message>
        <source>No value does better than %1, so there is nothing to pay for.</source>
        <translation>Kein Wert schneidet besser ab als %1; es gibt also keinen Gewinn, der etwas kostet.</translation>
    </message>
    <message>
        <source>This chart needs scores at two values or more, and this sweep lacks them. Try the chart of CO₂e.</source>
        <translation>Dieses Diagramm braucht Qualitätswerte für mindestens zwei Werte; sie fehlen dieser Parameterstudie. Versuchen Sie das CO₂e-Diagramm.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Artikel</translation>
    </message>
    <message>
        <source>Paper, %1</source>
        <translation>Artikel, %1</translation>
    </message>
    <message>
        <source>CO₂e %1 for each point</source>
        <translation>CO₂e %1 je Punkt</translation>
    </message>
    <message>
        <source>CO₂e %1 for each unit</source>
        <translation>CO₂e %1 je Einheit</translation>
    </message>
    <message>
        <source>Carbon Cost %1</source>
        <translation>CO₂-Kosten %1</translation>
    </message>
    <message>
        <source>Means over repeats.</source>
        <translation>Mittelwerte über die Wiederholungen.</translation>
    </message>
    <message>
        <source>Lines are means and bands are ranges over repeats.</source>
        <translation>Linien sind Mittelwerte, Bänder sind Spannen über die Wiederholungen.</translation>
    </message>
    <message>
        <source>Dotted lines are Chong and Chong&apos;s single runs of full fine-tuning, typed in.</source>
        <translation>Gepunktete Linien sind die Einzelläufe von Chong und Chong mit vollständiger Feinabstimmung, aus dem Artikel übernommen.</translation>
    </message>
    <message>
        <source>Our images are scaled down to %1 pixels from %2, so compare trends and not levels.</source>
        <translation>Unsere Bilder sind von %2 auf %1 Pixel verkleinert; vergleichen Sie daher Trends, nicht absolute Werte.</translation>
    </message>
    <message>
        <source>Our runs train only the last layer, which is not their method.</source>
        <translation>Unsere Läufe trainieren nur die letzte Schicht, was nicht ihrer Methode entspricht.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1: no scenario is named &quot;%2&quot;. There are: %3.</source>
        <translation>%1: Kein Szenario heißt „%2“. Vorhanden sind: %3.</translation>
    </message>
    <message>
        <source>%1 has no chip with a mark.</source>
        <translation>%1 enthält keinen Chip mit Benchmark-Wert.</translation>
    </message>
    <message>
        <source>%1: write KEY=VALUE.</source>
        <translation>%1: Schreiben Sie SCHLÜSSEL=WERT.</translation>
    </message>
    <message>
        <source>No scenario is named &quot;%1&quot;.</source>
        <translation>Kein Szenario heißt „%1“.</translation>
    </message>
    <message>
        <source>No case of the sweep has %1.</source>
        <translation>Kein Fall der Parameterstudie hat %1.</translation>
    </message>
    <message>
        <source>%1 was not found. Start Fedprint on a computer that can send jobs to Slurm, such as the cluster&apos;s login node.</source>
        <translation>%1 wurde nicht gefunden. Starten Sie Fedprint auf einem Computer, der Jobs an Slurm senden kann, etwa auf dem Login-Knoten des Clusters.</translation>
    </message>
    <message>
        <source>the server is limiting requests (HTTP 429); try again later</source>
        <translation>der Server begrenzt die Anfragen (HTTP 429); versuchen Sie es später erneut</translation>
    </message>
    <message>
        <source>the server answered HTTP %1</source>
        <translation>der Server antwortete mit HTTP %1</translation>
    </message>
    <message>
        <source>the server did not answer in time</source>
        <translation>der Server hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>%1 cannot be located without the packages geoip-database and libgeoip-dev. Give its country instead.</source>
        <translation>%1 lässt sich ohne die Pakete geoip-database und libgeoip-dev nicht orten. Geben Sie stattdessen das Land an.</translation>
    </message>
    <message>
        <source>%1 is a private address, or in no one country. Give its country.</source>
        <translation>%1 ist eine private Adresse oder keinem Land zugeordnet. Geben Sie das Land an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the catalogue.</source>
        <translation>„%1“ steht nicht im Katalog.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>%1, %2, mean from %3 to %4</source>
        <translation>%1, %2, Mittel von %3 bis %4</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2.</source>
        <translation>%1: kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>%1 (server: %2)</source>
        <translation>%1 (Server: %2)</translation>
    </message>
    <message>
        <source>It is the weighted mean of notions that differ.</source>
        <translation>Dies ist das gewichtete Mittel abweichender Aspekte.</translation>
    </message>
    <message>
        <source>It is the mean of metrics that differ.</source>
        <translation>Dies ist das Mittel abweichender Metriken.</translation>
    </message>
    <message>
        <source>The prototype&apos;s stored run has 10 million clients and rounds, not Table V&apos;s 1000, and it scores sizes in bins.</source>
        <translation>Der gespeicherte Lauf des Prototyps hat 10 Millionen Clients und Runden statt der 1000 aus Tabelle V und bewertet Größen in Stufen.</translation>
    </message>
    <message>
        <source>The prototype&apos;s stored run has 1 local round, not Table V&apos;s 10, and its bins give this model 1 where Table II gives 0.64.</source>
        <translation>Der gespeicherte Lauf des Prototyps hat 1 lokale Runde statt der 10 aus Tabelle V, und seine Stufen geben diesem Modell 1, Tabelle II dagegen 0,64.</translation>
    </message>
    <message>
        <source>Table II scores 1000 as 0.6; the printed value seems to come from a larger input.</source>
        <translation>Tabelle II bewertet 1000 mit 0,6; der gedruckte Wert stammt offenbar von einer größeren Eingabe.</translation>
    </message>
    <message>
        <source>Probably a misprint: the same 90 local rounds score 0.10 in UC C.</source>
        <translation>Vermutlich ein Druckfehler: Dieselben 90 lokalen Runden erhalten in UC C 0,10.</translation>
    </message>
    <message>
        <source>Table II scores a million samples as 0.8; no rule that we found gives the printed value.</source>
        <translation>Tabelle II bewertet eine Million Beispiele mit 0,8; keine uns bekannte Regel ergibt den gedruckten Wert.</translation>
    </message>
    <message>
        <source>Table II scores 0 from 10 billion parameters on; 0.14 is the prototype&apos;s lowest bin.</source>
        <translation>Tabelle II vergibt ab 10 Milliarden Parametern 0; 0,14 ist die niedrigste Stufe des Prototyps.</translation>
    </message>
    <message>
        <source>Table II&apos;s formula gives 0.98 for 32 g/kWh, as Table VI prints for the same grid.</source>
        <translation>Die Formel aus Tabelle II ergibt 0,98 für 32 g/kWh, wie in Tabelle VI für dasselbe Stromnetz angegeben.</translation>
    </message>
    <message>
        <source>unset</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>server %1</source>
        <translation>Server %1</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 überschreitet das Limit von %2 MB.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Embodied</source>
        <translation>Graue Emissionen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>Übertragungen</translation>
    </message>
    <message>
        <source>Aggregation</source>
        <translation>Aggregation</translation>
    </message>
    <message>
        <source>Standby</source>
        <translation>Standby</translation>
    </message>
    <message>
        <source>Manufacture</source>
        <translation>Herstellung</translation>
    </message>
    <message>
        <source>entered</source>
        <translation>eingegeben</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>published</source>
        <translation>veröffentlicht</translation>
    </message>
    <message>
        <source>modelled</source>
        <translation>modelliert</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>sie endet zu früh</translation>
    </message>
    <message>
        <source>training.dataset: &quot;%1&quot; is not a file, a folder or one of the known datasets (%2).</source>
        <translation>training.dataset: „%1“ ist weder Datei noch Ordner noch einer der bekannten Datensätze (%2).</translation>
    </message>
    <message>
        <source>training.weights: the imagenet weights are not on this computer. Get them from the Datasets window or with &quot;fedprint-cli datasets get imagenet-weights&quot;.</source>
        <translation>training.weights: Die imagenet-Gewichte sind nicht auf diesem Computer. Laden Sie sie im Fenster Datensätze oder mit &quot;fedprint-cli datasets get imagenet-weights&quot;.</translation>
    </message>
    <message>
        <source>training.weights: the file &quot;%1&quot; does not exist.</source>
        <translation>training.weights: Die Datei „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>This copy of Fedprint was built against a LibTorch without CUDA, so it cannot use a GPU.</source>
        <translation>Dieses Fedprint wurde mit einem LibTorch ohne CUDA erstellt und kann daher keine GPU nutzen.</translation>
    </message>
    <message>
        <source>No CUDA GPU was found. Check that the NVIDIA driver is installed.</source>
        <translation>Keine CUDA-GPU gefunden. Prüfen Sie, ob der NVIDIA-Treiber installiert ist.</translation>
    </message>
    <message>
        <source>it is cut short</source>
        <translation>sie ist unvollständig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds only the untrained model.</source>
        <translation>„%1“ enthält nur das untrainierte Modell.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than %2 rounds.</source>
        <translation>„%1“ hat mehr als %2 Runden.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a time. Write it as 2024-01-31 13:00.</source>
        <translation>%1: „%2“ ist keine Zeitangabe. Verwenden Sie die Form 2024-01-31 13:00.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What charts and tables call this scenario.</source>
        <translation>Der Name dieses Szenarios in Diagrammen und Tabellen.</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>%1 von mindestens %2</translation>
    </message>
    <message>
        <source>%1 above %2 and at most %3</source>
        <translation>%1 über %2 und höchstens %3</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>This run needs about %1 GB of memory, and %2 GB are available. %3</source>
        <translation>Dieser Lauf braucht etwa %1 GB Arbeitsspeicher, verfügbar sind %2 GB. %3</translation>
    </message>
    <message>
        <source>%1% more</source>
        <translation>%1% mehr</translation>
    </message>
    <message>
        <source>%1 times as much</source>
        <translation>%1-mal so viel</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 and %2 tie at %3.</source>
        <translation>%1 und %2 liegen mit %3 gleichauf.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3. %4 counts most.</source>
        <translation>%1 gewinnt mit %2 zu %3. %4 zählt am meisten.</translation>
    </message>
    <message>
        <source>Without sustainability they tie at %1.</source>
        <translation>Ohne Nachhaltigkeit liegen sie mit %1 gleichauf.</translation>
    </message>
    <message>
        <source>Without sustainability %1 still wins, %2 to %3.</source>
        <translation>Auch ohne Nachhaltigkeit gewinnt %1, mit %2 zu %3.</translation>
    </message>
    <message>
        <source>Without sustainability %1 wins instead, %2 to %3.</source>
        <translation>Ohne Nachhaltigkeit gewinnt stattdessen %1, mit %2 zu %3.</translation>
    </message>
    <message>
        <source>No weighting of the pillars makes %1 win.</source>
        <translation>Bei keiner Gewichtung der Säulen gewinnt %1.</translation>
    </message>
    <message>
        <source>%1 wins once %2% of all weight moves from %3 to %4.</source>
        <translation>%1 gewinnt, sobald %2% des Gesamtgewichts von %3 auf %4 übergehen.</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>gleich viel</translation>
    </message>
    <message>
        <source>%1% less</source>
        <translation>%1% weniger</translation>
    </message>
    <message>
        <source>more</source>
        <translation>mehr</translation>
    </message>
    <message>
        <source>It has not been run yet.</source>
        <translation>Es wurde noch nicht ausgeführt.</translation>
    </message>
    <message>
        <source>An estimate trains no model; simulate it to measure this.</source>
        <translation>Eine Schätzung trainiert kein Modell; simulieren Sie, um dies zu messen.</translation>
    </message>
    <message>
        <source>Training diverged, so there is no model to measure.</source>
        <translation>Das Training ist divergiert, daher gibt es kein Modell zum Messen.</translation>
    </message>
    <message>
        <source>The run did not measure it.</source>
        <translation>Im Lauf wurde dies nicht gemessen.</translation>
    </message>
    <message>
        <source>Only a simulation has a model to measure.</source>
        <translation>Nur eine Simulation hat ein Modell zum Messen.</translation>
    </message>
    <message>
        <source>the server closed the connection early</source>
        <translation>der Server hat die Verbindung vorzeitig geschlossen</translation>
    </message>
    <message>
        <source>Group %1 (%2)</source>
        <translation>Gruppe %1 (%2)</translation>
    </message>
    <message>
        <source>The pooled option trains on %1 in batches of %2. Its server.hardware and training.batch_size change that.</source>
        <translation>Die zentrale Option trainiert auf %1 mit Batchgröße %2. Das lässt sich dort mit server.hardware und training.batch_size ändern.</translation>
    </message>
    <message>
        <source>Rows read: %1.</source>
        <translation>Gelesene Zeilen: %1.</translation>
    </message>
    <message>
        <source>Check the locations: some were not in the list.</source>
        <translation>Prüfen Sie die Orte: Einige fehlten in der Liste.</translation>
    </message>
    <message>
        <source>Check the samples: some were not in the list.</source>
        <translation>Prüfen Sie die Beispiele: Einige Angaben fehlten in der Liste.</translation>
    </message>
    <message>
        <source>Check the hardware: some was not in the list.</source>
        <translation>Prüfen Sie die Hardware: Sie fehlte teilweise in der Liste.</translation>
    </message>
    <message>
        <source>%1 parameters, %2 a sample, %3 an update</source>
        <translation>%1 Parameter, %2 je Beispiel, %3 je Update</translation>
    </message>
    <message>
        <source>Always answering the majority class, &quot;%1&quot;, is right on %2% of the test samples.</source>
        <translation>Immer die häufigste Klasse „%1“ zu nennen, ist bei %2% der Testbeispiele richtig.</translation>
    </message>
    <message>
        <source>guessed</source>
        <translation>vermutet</translation>
    </message>
    <message>
        <source>guessed: %1</source>
        <translation>vermutet: %1</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>gewählt</translation>
    </message>
    <message>
        <source>Do not compress</source>
        <translation>Nicht komprimieren</translation>
    </message>
    <message>
        <source>Send only the largest %1% of each update</source>
        <translation>Nur die größten %1% jedes Updates senden</translation>
    </message>
    <message>
        <source>Compress transfers to %1 bits</source>
        <translation>Übertragungen auf %1 Bit komprimieren</translation>
    </message>
    <message>
        <source>Compress uploads to %1 bits</source>
        <translation>Uploads auf %1 Bit komprimieren</translation>
    </message>
    <message>
        <source>%1 is a spreadsheet workbook or another office file. Save its sheet as CSV.</source>
        <translation>%1 ist eine Arbeitsmappe oder eine andere Office-Datei. Speichern Sie das Tabellenblatt als CSV.</translation>
    </message>
    <message>
        <source>%1 is TensorBoard&apos;s own event file. In TensorBoard, download the accuracy chart&apos;s data as CSV, and import that.</source>
        <translation>%1 ist eine Ereignisdatei von TensorBoard. Laden Sie in TensorBoard die Daten des Genauigkeitsdiagramms als CSV herunter und importieren Sie diese.</translation>
    </message>
    <message>
        <source>%1 is a Python pickle, which is never opened. Load it in Python and save its table as CSV.</source>
        <translation>%1 ist ein Python-Pickle und wird nie geöffnet. Laden Sie es in Python und speichern Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>%1 is an archive or a compressed file. Unpack it, and choose the file inside.</source>
        <translation>%1 ist ein Archiv oder eine komprimierte Datei. Entpacken Sie die Datei und wählen Sie die darin enthaltene.</translation>
    </message>
    <message>
        <source>%1 is a binary data file, such as Parquet, HDF5, NumPy or SQLite. Export its table as CSV.</source>
        <translation>%1 ist eine binäre Datendatei, etwa Parquet, HDF5, NumPy oder SQLite. Exportieren Sie die Tabelle als CSV.</translation>
    </message>
    <message>
        <source>%1 is a PDF or a picture. Export the figures behind it as CSV.</source>
        <translation>%1 ist ein PDF oder ein Bild. Exportieren Sie die zugrunde liegenden Werte als CSV.</translation>
    </message>
    <message>
        <source>%1 is JSON. Save its records as CSV, for example with pandas.json_normalize and to_csv.</source>
        <translation>%1 ist JSON. Speichern Sie die Einträge als CSV, etwa mit pandas.json_normalize und to_csv.</translation>
    </message>
    <message>
        <source>%1 is a web page or XML. Download its data as CSV.</source>
        <translation>%1 ist eine Webseite oder XML. Laden Sie die Daten als CSV herunter.</translation>
    </message>
    <message>
        <source>%1 is a Git LFS pointer, not the data. Fetch the file with git lfs pull.</source>
        <translation>%1 ist ein Git-LFS-Zeiger und enthält die Daten nicht. Holen Sie die Datei mit git lfs pull.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Round overhead</source>
        <translation>Runden-Overhead</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicherung</translation>
    </message>
    <message>
        <source>Egress</source>
        <translation>Egress</translation>
    </message>
    <message>
        <source>Testing the final model</source>
        <translation>Test des finalen Modells</translation>
    </message>
    <message>
        <source>%1, final model</source>
        <translation>%1, finales Modell</translation>
    </message>
    <message>
        <source>%1, raw data</source>
        <translation>%1, Rohdaten</translation>
    </message>
    <message>
        <source>Electricity</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>The column %1 was taken for the label, as %2. training.label_column chooses another.</source>
        <translation>Die Spalte %1 wurde als Label gewählt (Grund: %2). training.label_column wählt eine andere.</translation>
    </message>
    <message>
        <source>The column %1 was taken for the site, as %2. training.client_column chooses another, and training.column_roles makes it a feature.</source>
        <translation>Die Spalte %1 wurde als Standort gewählt (Grund: %2). training.client_column wählt eine andere, und training.column_roles macht sie zum Merkmal.</translation>
    </message>
    <message>
        <source>Left out, as %2: %1. training.column_roles brings a column back.</source>
        <translation>Ausgelassen (Grund: %2): %1. training.column_roles holt eine Spalte zurück.</translation>
    </message>
    <message>
        <source>Read as %3, as %2: %1. training.column_roles changes that.</source>
        <translation>Gelesen als %3 (Grund: %2): %1. training.column_roles ändert das.</translation>
    </message>
    <message>
        <source>its heading names an identifier</source>
        <translation>die Überschrift nennt eine Kennung</translation>
    </message>
    <message>
        <source>each row has a number of its own</source>
        <translation>jede Zeile hat eine eigene Nummer</translation>
    </message>
    <message>
        <source>it counts up from row to row</source>
        <translation>sie zählt von Zeile zu Zeile hoch</translation>
    </message>
    <message>
        <source>(no site)</source>
        <translation>(kein Standort)</translation>
    </message>
    <message>
        <source>It needs classes, and regression has none.</source>
        <translation>Dafür sind Klassen nötig, und eine Regression hat keine.</translation>
    </message>
    <message>
        <source>this LibTorch has no such form of the operation. The model can still be estimated.</source>
        <translation>dieses LibTorch kennt diese Form der Operation nicht. Das Modell lässt sich dennoch schätzen.</translation>
    </message>
    <message>
        <source>node %1 uses %2, which Fedprint can cost but not run</source>
        <translation>Knoten %1 verwendet %2, was Fedprint bilanzieren, aber nicht ausführen kann</translation>
    </message>
    <message>
        <source>node %1 changes one of the model&apos;s own tensors while it runs</source>
        <translation>Knoten %1 ändert bei der Ausführung einen Tensor des Modells selbst</translation>
    </message>
    <message>
        <source>its output for a sample has the shape %1, and training needs one score for each class</source>
        <translation>die Ausgabe für ein Beispiel hat die Form %1, das Training braucht aber einen Wert je Klasse</translation>
    </message>
    <message>
        <source>none of its parameters has requires_grad set</source>
        <translation>bei keinem Parameter ist requires_grad gesetzt</translation>
    </message>
    <message>
        <source>Image classification</source>
        <translation>Bildklassifikation</translation>
    </message>
    <message>
        <source>3D segmentation</source>
        <translation>3D-Segmentierung</translation>
    </message>
    <message>
        <source>Text classification</source>
        <translation>Textklassifikation</translation>
    </message>
    <message>
        <source>Text generation</source>
        <translation>Texterzeugung</translation>
    </message>
    <message>
        <source>Speech recognition</source>
        <translation>Spracherkennung</translation>
    </message>
    <message>
        <source>Other tasks</source>
        <translation>Andere Aufgaben</translation>
    </message>
    <message>
        <source>money</source>
        <translation>Geldeinheiten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in %2, which is no unit of %3. If the heading is wrong, choose the unit too.</source>
        <translation>„%1“ ist in %2 angegeben, was keine Einheit für %3 ist. Falls die Überschrift falsch ist, wählen Sie auch die Einheit.</translation>
    </message>
    <message>
        <source>a market-based figure counts purchases, not the grid</source>
        <translation>ein marktbasierter Wert zählt Einkäufe, nicht das Stromnetz</translation>
    </message>
    <message>
        <source>it is not an intensity</source>
        <translation>es ist keine Intensität</translation>
    </message>
    <message>
        <source>it is an amount, not an intensity</source>
        <translation>es ist eine Menge, keine Intensität</translation>
    </message>
    <message>
        <source>%1 has no column of %2. Say which it is.</source>
        <translation>%1 hat keine Spalte für %2. Geben Sie an, welche es ist.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is %3 in round %4, which is no accuracy.</source>
        <translation>%1: „%2“ beträgt %3 in Runde %4 und ist damit keine Genauigkeit.</translation>
    </message>
    <message>
        <source>it has values above 1</source>
        <translation>sie hat Werte über 1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is read as percentages because it is %2 in round %3, though most of its values are small. Check that round.</source>
        <translation>„%1“ wird als Prozentangabe gelesen, da der Wert %2 in Runde %3 vorkommt, obwohl die meisten Werte klein sind. Prüfen Sie diese Runde.</translation>
    </message>
    <message>
        <source>a path, or one of %1</source>
        <translation>ein Pfad oder eines von %1</translation>
    </message>
    <message>
        <source>an imported name, or one of %1</source>
        <translation>ein importierter Name oder eines von %1</translation>
    </message>
    <message>
        <source>training.model: the file &quot;%1&quot; does not exist.</source>
        <translation>training.model: Die Datei „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>only its shape is known</source>
        <translation>nur seine Struktur ist bekannt</translation>
    </message>
    <message>
        <source>This run was stored before %1 was recorded. Train it again, or set accounting.metric to one that it has: %2.</source>
        <translation>Dieser Lauf wurde gespeichert, bevor %1 aufgezeichnet wurde. Trainieren Sie ihn neu oder setzen Sie accounting.metric auf eine Metrik, die er hat: %2.</translation>
    </message>
    <message>
        <source>This run has no %1. Set accounting.metric to one that it has: %2.</source>
        <translation>Dieser Lauf hat keinen Wert für %1. Setzen Sie accounting.metric auf eine Metrik, die er hat: %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The given %1 FLOPs a sample contradict the chosen model: %2 needs %3.</source>
        <translation>Die angegebenen %1 FLOPs je Beispiel widersprechen dem gewählten Modell: %2 braucht %3.</translation>
    </message>
    <message>
        <source>The given %1 parameters contradict the chosen model: %2 has %3.</source>
        <translation>Die angegebenen %1 Parameter widersprechen dem gewählten Modell: %2 hat %3.</translation>
    </message>
    <message>
        <source>The number of layers is still that of %1.</source>
        <translation>Die Zahl der Schichten ist weiterhin die von %1.</translation>
    </message>
    <message>
        <source>The work for a sample is a guess from that size.</source>
        <translation>Der Aufwand je Beispiel ist aus dieser Größe geschätzt.</translation>
    </message>
    <message>
        <source>The work for a sample is still that of %1: choose the right model, or give its FLOPs.</source>
        <translation>Der Aufwand je Beispiel ist weiterhin der von %1: Wählen Sie das richtige Modell oder geben Sie seine FLOPs an.</translation>
    </message>
    <message>
        <source>The pooled option is timed on %1 in batches of %2. Its server.hardware and scale.batch_size change that.</source>
        <translation>Die Zeit der zentralen Option wird für %1 mit Batchgröße %2 berechnet. Das lässt sich dort mit server.hardware und scale.batch_size ändern.</translation>
    </message>
    <message>
        <source>The learning curves come from a small run, and are priced at the project&apos;s size.</source>
        <translation>Die Lernkurven stammen aus einem kleinen Lauf und werden für die Größe des Projekts bilanziert.</translation>
    </message>
    <message>
        <source>An estimate: nothing was trained, and the extra training that federating needs is a guess.</source>
        <translation>Eine Schätzung: Nichts wurde trainiert, und das Mehrtraining, das die Föderation braucht, ist eine Annahme.</translation>
    </message>
    <message>
        <source>Each figure&apos;s _origin column says whether it was typed in from the paper, replayed from a stored run, or computed just now.</source>
        <translation>Die Spalte _origin jedes Werts gibt an, ob er aus dem Artikel übernommen, aus einem gespeicherten Lauf wiedergegeben oder soeben berechnet wurde.</translation>
    </message>
    <message>
        <source>They share no metric to be compared on.</source>
        <translation>Sie haben keine gemeinsame Metrik für einen Vergleich.</translation>
    </message>
    <message>
        <source>%1 and %2 tie at %3 on what they share.</source>
        <translation>%1 und %2 liegen bei den gemeinsamen Metriken mit %3 gleichauf.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3 on what they share. %4 counts most.</source>
        <translation>%1 gewinnt bei den gemeinsamen Metriken mit %2 zu %3. %4 zählt am meisten.</translation>
    </message>
    <message>
        <source>The option failed.</source>
        <translation>Die Option ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>%1 gets no rank: it has no result yet.</source>
        <translation>%1 erhält keinen Rang: Es gibt noch kein Ergebnis.</translation>
    </message>
    <message>
        <source>%1 gets no rank: its model is no better than guessing.</source>
        <translation>%1 erhält keinen Rang: Das Modell ist nicht besser als Raten.</translation>
    </message>
    <message>
        <source>%1 gets no rank: its training ends without a model.</source>
        <translation>%1 erhält keinen Rang: Das Training endet ohne Modell.</translation>
    </message>
    <message>
        <source>No option gets a rank: their scores use different weights or bounds.</source>
        <translation>Keine Option erhält einen Rang: Ihre Bewertungen verwenden verschiedene Gewichte oder Grenzen.</translation>
    </message>
    <message>
        <source>Idle and testing</source>
        <translation>Leerlauf und Tests</translation>
    </message>
</context>
<context>
    <name>TokenStore</name>
    <message>
        <source>No keychain is available (%1).</source>
        <translation>Kein Schlüsselbund verfügbar (%1).</translation>
    </message>
    <message>
        <source>No keychain is available (this build is without QtKeychain).</source>
        <translation>Kein Schlüsselbund verfügbar (diese Version wurde ohne QtKeychain erstellt).</translation>
    </message>
    <message>
        <source>The keychain is locked or refused access (%1). Unlock it and try again.</source>
        <translation>Der Schlüsselbund ist gesperrt oder hat den Zugriff verweigert (%1). Entsperren Sie ihn und versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>TradeoffBuilder</name>
    <message>
        <source>%1 (diverged)</source>
        <translation>%1 (divergiert)</translation>
    </message>
    <message>
        <source>%1 (target missed)</source>
        <translation>%1 (Ziel verfehlt)</translation>
    </message>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (Referenz)</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>From before its training settings changed</source>
        <translation>Stand vor der Änderung der Trainingseinstellungen</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>The line joins the best trade-offs.</source>
        <translation>Die Linie verbindet die besten Kompromisse.</translation>
    </message>
    <message>
        <source>Pale points are not among the best.</source>
        <translation>Blasse Punkte gehören nicht zu den besten.</translation>
    </message>
    <message>
        <source>Hollow: %1.</source>
        <translation>Hohl: %1.</translation>
    </message>
    <message>
        <source>Stale until run again: %1.</source>
        <translation>Bis zum nächsten Lauf veraltet: %1.</translation>
    </message>
    <message>
        <source>Not run yet: %1.</source>
        <translation>Noch nicht ausgeführt: %1.</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>Fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>published data</source>
        <translation>veröffentlichte Daten</translation>
    </message>
    <message>
        <source>extrapolated</source>
        <translation>extrapoliert</translation>
    </message>
    <message>
        <source>imported run</source>
        <translation>importierter Lauf</translation>
    </message>
    <message>
        <source>No %1 is known, so only cost is shown.</source>
        <translation>Für %1 ist kein Wert bekannt, daher werden nur die Kosten gezeigt.</translation>
    </message>
    <message>
        <source>No %1 is known, so only CO₂e is shown.</source>
        <translation>Für %1 ist kein Wert bekannt, daher wird nur CO₂e gezeigt.</translation>
    </message>
    <message>
        <source>Cost a year</source>
        <translation>Kosten pro Jahr</translation>
    </message>
    <message>
        <source>%1 against cost</source>
        <translation>%1 und Kosten</translation>
    </message>
    <message>
        <source>%1 (no better than guessing)</source>
        <translation>%1 (nicht besser als Raten)</translation>
    </message>
    <message>
        <source>Not plotted, having an unknown price or another currency: %1.</source>
        <translation>Nicht dargestellt, da ein Preis unbekannt oder die Währung eine andere ist: %1.</translation>
    </message>
    <message>
        <source>Not plotted, having no %2: %1.</source>
        <translation>Nicht dargestellt, da ohne %2: %1.</translation>
    </message>
    <message>
        <source>Not plotted, being judged by another metric than %2: %1.</source>
        <translation>Nicht dargestellt, da nach einer anderen Metrik als %2 beurteilt: %1.</translation>
    </message>
    <message>
        <source>%1 typed in</source>
        <translation>%1 eingegeben</translation>
    </message>
    <message>
        <source>No option&apos;s cost is known in full. The cost in the Footprint view names the missing prices.</source>
        <translation>Für keine Option sind die Kosten vollständig bekannt. Die Kosten in der Ansicht Fußabdruck nennen die fehlenden Preise.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
    <message>
        <source>Thin lines show the likely range.</source>
        <translation>Dünne Linien zeigen die wahrscheinliche Spanne.</translation>
    </message>
    <message>
        <source>Thin lines show the range over repeats.</source>
        <translation>Dünne Linien zeigen die Spanne über die Wiederholungen.</translation>
    </message>
    <message>
        <source>Options that use different data or count different things are not ranked against each other.</source>
        <translation>Optionen, die verschiedene Daten nutzen oder Verschiedenes zählen, werden nicht gegeneinander bewertet.</translation>
    </message>
    <message>
        <source>mean of %1 of %2 repeats</source>
        <translation>Mittel aus %1 von %2 Wiederholungen</translation>
    </message>
</context>
<context>
    <name>TrustCharts</name>
    <message>
        <source>%1: %2, CO₂e not known</source>
        <translation>%1: %2, CO₂e unbekannt</translation>
    </message>
    <message>
        <source>Feature %1</source>
        <translation>Merkmal %1</translation>
    </message>
    <message>
        <source>Lead in the trust score</source>
        <translation>Vorsprung im Vertrauenswert</translation>
    </message>
    <message>
        <source>Who is ahead on each pillar, and by how much of the trust score</source>
        <translation>Wer bei jeder Säule vorn liegt, und um wie viel im Vertrauenswert</translation>
    </message>
    <message>
        <source>%1 has no importance map. %2</source>
        <translation>%1 hat keine Relevanzkarte. %2</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>%1 of the inputs carry half of the importance</source>
        <translation>%1 der Eingaben tragen die Hälfte der Relevanz</translation>
    </message>
    <message>
        <source>No input changes the prediction</source>
        <translation>Keine Eingabe ändert die Vorhersage</translation>
    </message>
    <message>
        <source>%1: integrated gradients of the final model on test samples</source>
        <translation>%1: integrierte Gradienten des finalen Modells auf Testbeispielen</translation>
    </message>
    <message>
        <source>Importance, of the largest</source>
        <translation>Relevanz, relativ zum Maximum</translation>
    </message>
    <message>
        <source>largely untested</source>
        <translation>kaum getestet</translation>
    </message>
    <message>
        <source>mostly declared</source>
        <translation>meist nur angegeben</translation>
    </message>
    <message>
        <source>%1: %2, %3 CO₂e %4</source>
        <translation>%1: %2, %3 CO₂e %4</translation>
    </message>
    <message>
        <source>%1 scores %2 on trust; its weakest pillar is %3</source>
        <translation>%1 erreicht beim Vertrauen %2; die schwächste Säule ist %3</translation>
    </message>
    <message>
        <source>%1 and %2 are level on trust, at %3</source>
        <translation>%1 und %2 liegen beim Vertrauen mit %3 gleichauf</translation>
    </message>
    <message>
        <source>%1 ranks first on trust: %2 against %3 for %4</source>
        <translation>%1 liegt beim Vertrauen vorn: %2 gegenüber %3 für %4</translation>
    </message>
    <message>
        <source>%1 options share first place on trust, at %2</source>
        <translation>%1 Optionen teilen sich beim Vertrauen mit %2 den ersten Platz</translation>
    </message>
    <message>
        <source>%1, on the metrics that all have</source>
        <translation>%1, nach den gemeinsamen Metriken</translation>
    </message>
    <message>
        <source>Of %1 options compared, %2</source>
        <translation>%1 Optionen im Vergleich: %2</translation>
    </message>
    <message>
        <source>Trust weights: %1</source>
        <translation>Vertrauensgewichte: %1</translation>
    </message>
    <message>
        <source>There is no option to score.</source>
        <translation>Es gibt keine Option zum Bewerten.</translation>
    </message>
    <message>
        <source>From 0 to 1; higher is better. Weights: %1</source>
        <translation>Von 0 bis 1; höher ist besser. Gewichte: %1</translation>
    </message>
    <message>
        <source>%1 (not shared)</source>
        <translation>%1 (nicht gemeinsam)</translation>
    </message>
    <message>
        <source>3 of the study&apos;s %1 options are drawn.</source>
        <translation>3 der %1 Optionen der Studie werden gezeigt.</translation>
    </message>
    <message>
        <source>A comparison needs two options.</source>
        <translation>Ein Vergleich braucht zwei Optionen.</translation>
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
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>By design</source>
        <translation>Laut Entwurf</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Angegeben</translation>
    </message>
    <message>
        <source>Share untested</source>
        <translation>Anteil ungetestet</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Pillar</source>
        <translation>Säule</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>What it means here</source>
        <translation>Was das hier bedeutet</translation>
    </message>
    <message>
        <source>What raises it most</source>
        <translation>Was am meisten hilft</translation>
    </message>
    <message>
        <source>Each score is the sum of what was measured on a trained model, what follows from the design, and what was only declared. Weights: %1</source>
        <translation>Jeder Wert ist die Summe dessen, was an einem trainierten Modell gemessen wurde, was aus dem Entwurf folgt und was nur angegeben wurde. Gewichte: %1</translation>
    </message>
    <message>
        <source>The pillars of %1</source>
        <translation>Die Säulen von %1</translation>
    </message>
    <message>
        <source>On common metrics</source>
        <translation>Nur Gemeinsames</translation>
    </message>
</context>
<context>
    <name>TrustTables</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>not filled</source>
        <translation>nicht ausgefüllt</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Flips at</source>
        <translation>Kippt bei</translation>
    </message>
    <message>
        <source>Trust score</source>
        <translation>Vertrauenswert</translation>
    </message>
    <message>
        <source>Without sustainability</source>
        <translation>Ohne Nachhaltigkeit</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>only a placeholder</source>
        <translation>nur ein Platzhalter</translation>
    </message>
    <message>
        <source>not measured</source>
        <translation>nicht gemessen</translation>
    </message>
    <message>
        <source>Trust, on what they share</source>
        <translation>Vertrauen, nur Gemeinsames</translation>
    </message>
    <message>
        <source>Trust, each on its own</source>
        <translation>Vertrauen, jede für sich</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>not in common</source>
        <translation>nicht gemeinsam</translation>
    </message>
</context>
<context>
    <name>TrustText</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Angegeben</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Modelled</source>
        <translation>Modelliert</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>kein Wert</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>ungetestet</translation>
    </message>
    <message>
        <source>no sites</source>
        <translation>ohne Standorte</translation>
    </message>
    <message>
        <source>no server</source>
        <translation>ohne Server</translation>
    </message>
    <message>
        <source>no classes</source>
        <translation>ohne Klassen</translation>
    </message>
    <message>
        <source>no weight</source>
        <translation>ohne Gewicht</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>by design</source>
        <translation>laut Entwurf</translation>
    </message>
    <message>
        <source>declared</source>
        <translation>angegeben</translation>
    </message>
    <message>
        <source>%1 measured + %2 by design + %3 declared</source>
        <translation>%1 gemessen + %2 laut Entwurf + %3 angegeben</translation>
    </message>
    <message>
        <source>%1; %2 is untested</source>
        <translation>%1; %2 ungetestet</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>no rank</source>
        <translation>kein Rang</translation>
    </message>
    <message>
        <source>CO₂e %1</source>
        <translation>CO₂e %1</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>By design</source>
        <translation>Laut Entwurf</translation>
    </message>
</context>
<context>
    <name>TrustTradeOffs</name>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Hardly moving: %1.</source>
        <translation>Kaum verändert: %1.</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Trust score</source>
        <translation>Vertrauenswert</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Target not reached: %1.</source>
        <translation>Ziel nicht erreicht: %1.</translation>
    </message>
    <message>
        <source>Diverged: %1.</source>
        <translation>Divergiert: %1.</translation>
    </message>
    <message>
        <source>Pillars measure the final model, even where an earlier round is read.</source>
        <translation>Die Säulen messen das finale Modell, auch wenn eine frühere Runde abgelesen wird.</translation>
    </message>
    <message>
        <source>%1 (1 = %2)</source>
        <translation>%1 (1 = %2)</translation>
    </message>
    <message>
        <source>Model quality</source>
        <translation>Modellqualität</translation>
    </message>
    <message>
        <source>Trust: %1. %2: %3</source>
        <translation>Vertrauen: %1. %2: %3</translation>
    </message>
    <message>
        <source>Left out for want of a value: %1 of %2 options.</source>
        <translation>Mangels Wert ausgelassen: %1 von %2 Optionen.</translation>
    </message>
    <message>
        <source>A trade-off needs two options with a value for %1. Add an option, or sweep a setting such as the privacy budget.</source>
        <translation>Eine Abwägung braucht zwei Optionen mit einem Wert für %1. Fügen Sie eine Option hinzu oder variieren Sie eine Einstellung wie das Privacy-Budget.</translation>
    </message>
</context>
<context>
    <name>VerdictText</name>
    <message>
        <source>%1 trillion parameters</source>
        <translation>%1 Billionen Parameter</translation>
    </message>
    <message>
        <source>%1 billion parameters</source>
        <translation>%1 Milliarden Parameter</translation>
    </message>
    <message>
        <source>%1 million parameters</source>
        <translation>%1 Millionen Parameter</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>The cost of %1 is unknown, as a price is missing.</source>
        <translation>Die Kosten von %1 sind unbekannt, da ein Preis fehlt.</translation>
    </message>
    <message>
        <source>%1 costs %2 %3.</source>
        <translation>%1 kostet %2 %3.</translation>
    </message>
    <message>
        <source>%1 costs at least %2 %3; some prices are unknown.</source>
        <translation>%1 kostet mindestens %2 %3; einige Preise sind unbekannt.</translation>
    </message>
    <message>
        <source>The model is the same.</source>
        <translation>Das Modell bleibt gleich.</translation>
    </message>
    <message>
        <source>Its effect on %1 is unknown.</source>
        <translation>Die Wirkung auf %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>in a small trial</source>
        <translation>in einem kleinen Versuch</translation>
    </message>
    <message>
        <source>measured on one run</source>
        <translation>in einem Lauf gemessen</translation>
    </message>
    <message>
        <source>%1 stays the same (%2).</source>
        <translation>%1 bleibt gleich (%2).</translation>
    </message>
    <message>
        <source>%1 falls by %2 (%3).</source>
        <translation>%1 sinkt um %2 (%3).</translation>
    </message>
    <message>
        <source>%1 rises by %2 (%3).</source>
        <translation>%1 steigt um %2 (%3).</translation>
    </message>
    <message>
        <source>%1. No input has a range, so neither has the total.</source>
        <translation>%1. Keine Eingabe hat eine Spanne, also auch die Summe nicht.</translation>
    </message>
    <message>
        <source>%1, with a 90% range of %2.</source>
        <translation>%1, mit einer 90%-Spanne von %2.</translation>
    </message>
    <message>
        <source>That is from %1 below the baseline to %2 above.</source>
        <translation>Das reicht von %1 unter der Referenz bis %2 darüber.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>It hinges most on federation&apos;s extra passes (%1), which a simulation measures.</source>
        <translation>Es hängt vor allem von den Mehrdurchläufen der Föderation ab (%1), die eine Simulation misst.</translation>
    </message>
    <message>
        <source>It hinges on “%1” (%2), the one thing worth measuring.</source>
        <translation>Es hängt von „%1“ ab (%2); nur das lohnt eine Messung.</translation>
    </message>
    <message>
        <source>The margin depends most on “%1” (%2), the first thing to measure.</source>
        <translation>Der Abstand hängt vor allem von „%1“ ab (%2); messen Sie das zuerst.</translation>
    </message>
    <message>
        <source>The gap is %1, about %2 %3.</source>
        <translation>Der Abstand beträgt %1, etwa %2 %3.</translation>
    </message>
    <message>
        <source>%1 costs %2 %3, and %4 %5.</source>
        <translation>%1 kostet %2 %3 und %4 %5.</translation>
    </message>
    <message>
        <source>Little carbon is at stake, so decide on cost, privacy and time.</source>
        <translation>Es geht um wenig CO₂; entscheiden Sie daher nach Kosten, Datenschutz und Zeit.</translation>
    </message>
    <message>
        <source>Little is at stake, so decide on privacy and time.</source>
        <translation>Es geht um wenig; entscheiden Sie daher nach Datenschutz und Zeit.</translation>
    </message>
    <message>
        <source>Unless you retrain often, decide on privacy and time.</source>
        <translation>Wenn Sie nicht oft neu trainieren, entscheiden Sie nach Datenschutz und Zeit.</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>%1: no value from %2 to %3 flips it.</source>
        <translation>%1: Kein Wert von %2 bis %3 kehrt das Ergebnis um.</translation>
    </message>
    <message>
        <source>%1 changed to %2: %3 emits less.</source>
        <translation>%1 geändert zu %2: %3 emittiert weniger.</translation>
    </message>
    <message>
        <source>%1 in both</source>
        <translation>%1 in beiden</translation>
    </message>
    <message>
        <source>%1 at %2 or above (now %3): %4 emits less.</source>
        <translation>%1 bei %2 oder mehr (jetzt %3): %4 emittiert weniger.</translation>
    </message>
    <message>
        <source>%1 at %2 or below (now %3): %4 emits less.</source>
        <translation>%1 bei %2 oder weniger (jetzt %3): %4 emittiert weniger.</translation>
    </message>
    <message>
        <source>That assumes the same number of rounds.</source>
        <translation>Das setzt dieselbe Rundenzahl voraus.</translation>
    </message>
    <message>
        <source>quality unknown</source>
        <translation>Qualität unbekannt</translation>
    </message>
    <message>
        <source>%1: saves %2 %3 (%4)</source>
        <translation>%1: spart %2 %3 (%4)</translation>
    </message>
    <message>
        <source>%1; cost unknown.</source>
        <translation>%1; Kosten unbekannt.</translation>
    </message>
    <message>
        <source>%1 and %2.</source>
        <translation>%1 und %2.</translation>
    </message>
    <message>
        <source>%1, but costs %2 more.</source>
        <translation>%1, kostet aber %2 mehr.</translation>
    </message>
    <message>
        <source>%1, at the same cost.</source>
        <translation>%1, bei gleichen Kosten.</translation>
    </message>
    <message>
        <source>Making the new machines emits %1, which is paid back in %2 years. Their price is not counted.</source>
        <translation>Die Herstellung der neuen Rechner emittiert %1, was nach %2 Jahren ausgeglichen ist. Ihr Preis wird nicht gezählt.</translation>
    </message>
    <message>
        <source>As much as %1% of a smartphone charge (US EPA, %2).</source>
        <translation>So viel wie %1% einer Smartphone-Ladung (US EPA, %2).</translation>
    </message>
    <message>
        <source>As much as %1 %2 (US EPA, %3).</source>
        <translation>So viel wie %1 %2 (US EPA, %3).</translation>
    </message>
    <message>
        <source>measured over %1 repeats</source>
        <translation>über %1 Wiederholungen gemessen</translation>
    </message>
    <message>
        <source>%1: %2 CO₂e %3</source>
        <translation>%1: %2 CO₂e %3</translation>
    </message>
    <message>
        <source>It hinges most on chance in training, so repeat the training more often.</source>
        <translation>Es hängt vor allem vom Zufall im Training ab; wiederholen Sie das Training daher öfter.</translation>
    </message>
</context>
<context>
    <name>WorkingText</name>
    <message>
        <source>%1 runs</source>
        <translation>%1 Läufe</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>%1 of energy</source>
        <translation>%1 Energie</translation>
    </message>
    <message>
        <source>%1 of the total</source>
        <translation>%1 der Summe</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>Achtung</translation>
    </message>
    <message>
        <source>%1 uploads</source>
        <translation>Uploads: %1</translation>
    </message>
    <message>
        <source>%1 of energy with the buildings&apos; overhead, %2 without</source>
        <translation>%1 Energie mit Gebäudeaufschlag, %2 ohne</translation>
    </message>
    <message>
        <source>The mean of its repeats, which differ by chance in training</source>
        <translation>Das Mittel der Wiederholungen, die sich durch Zufall im Training unterscheiden</translation>
    </message>
    <message>
        <source>Repeat %1</source>
        <translation>Wiederholung %1</translation>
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
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>%1 billion parameters</source>
        <translation>%1 Milliarden Parameter</translation>
    </message>
    <message>
        <source>%1 million parameters</source>
        <translation>%1 Millionen Parameter</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>A model given by its figures</source>
        <translation>Ein durch Kennzahlen beschriebenes Modell</translation>
    </message>
    <message>
        <source>%1 of them trained</source>
        <translation>davon %1 trainiert</translation>
    </message>
    <message>
        <source>priced as if it had %1</source>
        <translation>bilanziert, als hätte es %1</translation>
    </message>
    <message>
        <source>%1 samples of %2 tokens</source>
        <translation>%1 Beispiele zu %2 Tokens</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 Beispiele</translation>
    </message>
    <message>
        <source>%1, priced for %2 a client</source>
        <translation>%1, bilanziert für %2 je Client</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1, %2 clients</source>
        <translation>%1, %2 Clients</translation>
    </message>
    <message>
        <source>%1, and %2 for tuning</source>
        <translation>%1, dazu %2 zum Tuning</translation>
    </message>
    <message>
        <source>%1 %2 (usually %3)</source>
        <translation>%1 %2 (sonst %3)</translation>
    </message>
    <message>
        <source>%1 scored from %2 to %3</source>
        <translation>%1 bewertet von %2 bis %3</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert auf</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Läufe pro Jahr</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Trust weights</source>
        <translation>Vertrauensgewichte</translation>
    </message>
    <message>
        <source>Until the target is reached, at most %1</source>
        <translation>Bis das Ziel erreicht ist, höchstens %1</translation>
    </message>
    <message>
        <source>Electricity, but not for waiting or the coordinating server</source>
        <translation>Strom, aber nicht für das Warten und den Koordinationsserver</translation>
    </message>
    <message>
        <source>Electricity in use, with waiting and the server</source>
        <translation>Strom im Betrieb, mit Warten und Server</translation>
    </message>
    <message>
        <source>Electricity in use, and making the hardware</source>
        <translation>Strom im Betrieb und Herstellung der Hardware</translation>
    </message>
    <message>
        <source>Custom, from %1: %2</source>
        <translation>Angepasst, ausgehend von %1: %2</translation>
    </message>
    <message>
        <source>Rounds a run</source>
        <translation>Runden je Lauf</translation>
    </message>
    <message>
        <source>New data each run</source>
        <translation>Neue Daten je Lauf</translation>
    </message>
    <message>
        <source>%1 with LoRA</source>
        <translation>%1 mit LoRA</translation>
    </message>
    <message>
        <source>%1 × %2 samples in %3</source>
        <translation>%1 × %2 Beispiele in %3</translation>
    </message>
    <message>
        <source>%1, with %2 clients in each</source>
        <translation>%1, mit je %2 Clients</translation>
    </message>
    <message>
        <source>%1 passes over the data</source>
        <translation>%1 Durchläufe durch die Daten</translation>
    </message>
    <message>
        <source>%1 passes over the data: %2, divided by a guess of %3</source>
        <translation>%1 Durchläufe durch die Daten: %2, geteilt durch vermutete %3</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1 of raw data</source>
        <translation>%1 Rohdaten</translation>
    </message>
    <message>
        <source>Updates of %1</source>
        <translation>Updates von %1</translation>
    </message>
    <message>
        <source>%1, and %2 of frozen weights to each client once a year</source>
        <translation>%1 und einmal im Jahr %2 eingefrorene Gewichte an jeden Client</translation>
    </message>
    <message>
        <source>%1, and %2 of frozen weights to each client for every run</source>
        <translation>%1 und für jeden Lauf %2 eingefrorene Gewichte an jeden Client</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>What is sent</source>
        <translation>Was gesendet wird</translation>
    </message>
</context>
<context>
    <name>fedprint::AnswerField</name>
    <message>
        <source>Enter a whole number of 1 or more.</source>
        <translation>Geben Sie eine ganze Zahl ab 1 ein.</translation>
    </message>
    <message>
        <source>Differs by site</source>
        <translation>Je nach Standort</translation>
    </message>
</context>
<context>
    <name>fedprint::AxisRow</name>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Search for one to add</source>
        <translation>Zum Hinzufügen suchen</translation>
    </message>
</context>
<context>
    <name>fedprint::CacheDialog</name>
    <message>
        <source>An unfinished entry</source>
        <translation>Ein unfertiger Eintrag</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Zuletzt genutzt</translation>
    </message>
    <message>
        <source>C&amp;lear Cache</source>
        <translation>Cache &amp;leeren</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source> GB</source>
        <translation> GB</translation>
    </message>
    <message>
        <source>Size li&amp;mit</source>
        <translation>&amp;Größenlimit</translation>
    </message>
    <message>
        <source>&amp;Set Limit</source>
        <translation>Limit &amp;setzen</translation>
    </message>
    <message>
        <source>The limit was not stored.</source>
        <translation>Das Limit wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Clear the cache?</source>
        <translation>Cache leeren?</translation>
    </message>
    <message>
        <source>Saved studies keep their results. Other runs would be trained again from the start.</source>
        <translation>Gespeicherte Studien behalten ihre Ergebnisse. Andere Läufe müssten von vorn trainiert werden.</translation>
    </message>
    <message>
        <source>The cache spares training a run twice, and lets a stopped one go on. Above the limit, the checkpoints used longest ago are removed first.</source>
        <translation>Der Cache erspart doppeltes Training und lässt gestoppte Läufe fortsetzen. Über dem Limit werden die am längsten ungenutzten Checkpoints zuerst entfernt.</translation>
    </message>
    <message>
        <source>Reading the cache…</source>
        <translation>Cache wird gelesen…</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1 enthält %2.</translation>
    </message>
    <message>
        <source>Some of its files cannot be removed.</source>
        <translation>Einige Dateien darin lassen sich nicht entfernen.</translation>
    </message>
    <message>
        <source>Features from a frozen model</source>
        <translation>Merkmale aus einem eingefrorenen Modell</translation>
    </message>
</context>
<context>
    <name>fedprint::CatalogueDialog</name>
    <message>
        <source>Catalogues</source>
        <translation>Kataloge</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennwert</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Your catalogue was not changed.</source>
        <translation>Ihr Katalog wurde nicht geändert.</translation>
    </message>
    <message>
        <source>&amp;Add Your Own…</source>
        <translation>Eigenen &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Load &amp;PassMark Table…</source>
        <translation>&amp;PassMark-Tabelle laden…</translation>
    </message>
    <message>
        <source>&amp;Forget PassMark Table</source>
        <translation>PassMark-Tabelle &amp;verwerfen</translation>
    </message>
    <message>
        <source>Entries: %1.</source>
        <translation>Einträge: %1.</translation>
    </message>
    <message>
        <source>Chips in your PassMark tables: %1.</source>
        <translation>Chips in Ihren PassMark-Tabellen: %1.</translation>
    </message>
    <message>
        <source>A study keeps the figures that it has looked up until you update them.</source>
        <translation>Eine Studie behält die nachgeschlagenen Werte, bis Sie sie aktualisieren.</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>Cop&amp;y and Edit…</source>
        <translation>&amp;Kopie bearbeiten…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Load PassMark Table</source>
        <translation>PassMark-Tabelle laden</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>fedprint::ChartPanel</name>
    <message>
        <source>Training… The chart appears with the first result.</source>
        <translation>Training läuft… Das Diagramm erscheint mit dem ersten Ergebnis.</translation>
    </message>
</context>
<context>
    <name>fedprint::ChartView</name>
    <message>
        <source>Export Chart…</source>
        <translation>Diagramm exportieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Copy Chart</source>
        <translation>Diagramm kopieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
</context>
<context>
    <name>fedprint::ClusterMonitor</name>
    <message>
        <source>Add runs from the cluster</source>
        <translation>Läufe vom Cluster hinzufügen</translation>
    </message>
</context>
<context>
    <name>fedprint::ComparisonPage</name>
    <message>
        <source>Flips at: the pillar&apos;s weight at which the winner changes, with the others kept in proportion.</source>
        <translation>Kippt bei: das Gewicht der Säule, bei dem der Sieger wechselt, wenn die übrigen ihr Verhältnis behalten.</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Duplicate This One</source>
        <translation>Dieses duplizieren</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>Die gewählte Option</translation>
    </message>
    <message>
        <source>The option to compare it with</source>
        <translation>Die Vergleichsoption</translation>
    </message>
    <message>
        <source>The two options&apos; scores</source>
        <translation>Die Werte der beiden Optionen</translation>
    </message>
    <message>
        <source>A comparison needs two options.</source>
        <translation>Ein Vergleich braucht zwei Optionen.</translation>
    </message>
</context>
<context>
    <name>fedprint::DataView</name>
    <message>
        <source>Reading the dataset&apos;s labels…</source>
        <translation>Labels des Datensatzes werden gelesen…</translation>
    </message>
</context>
<context>
    <name>fedprint::DatasetsDialog</name>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>Take a &amp;Local Copy</source>
        <translation>&amp;Lokale Kopie nehmen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Datasets and Weights</source>
        <translation>Datensätze und Gewichte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>From a File or Archive…</source>
        <translation>Aus Datei oder Archiv…</translation>
    </message>
    <message>
        <source>From a Folder…</source>
        <translation>Aus Ordner…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Ready (system package)</source>
        <translation>Bereit (Systempaket)</translation>
    </message>
    <message>
        <source>%1 downloaded</source>
        <translation>%1 heruntergeladen</translation>
    </message>
    <message>
        <source>Needs a local copy</source>
        <translation>Lokale Kopie nötig</translation>
    </message>
    <message>
        <source>Not on this computer</source>
        <translation>Nicht auf diesem Computer</translation>
    </message>
    <message>
        <source>Kept in %1</source>
        <translation>Abgelegt in %1</translation>
    </message>
    <message>
        <source>Prepare it with its authors&apos; scripts, then take a local copy.</source>
        <translation>Bereiten Sie ihn mit den Skripten der Autoren vor und übernehmen Sie dann eine lokale Kopie.</translation>
    </message>
    <message>
        <source>Downloads from %1</source>
        <translation>Download von %1</translation>
    </message>
    <message>
        <source>Resume &amp;Download</source>
        <translation>&amp;Download fortsetzen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>%1 wird heruntergeladen…</translation>
    </message>
    <message>
        <source>%1: downloaded and verified.</source>
        <translation>%1: heruntergeladen und geprüft.</translation>
    </message>
    <message>
        <source>Checking and copying %1…</source>
        <translation>%1 wird geprüft und kopiert…</translation>
    </message>
    <message>
        <source>%1: copied.</source>
        <translation>%1: kopiert.</translation>
    </message>
    <message>
        <source>Remove Fedprint&apos;s copy of %1?</source>
        <translation>Fedprints Kopie von %1 entfernen?</translation>
    </message>
    <message>
        <source>Saved studies keep their results, but cannot train again without it.</source>
        <translation>Gespeicherte Studien behalten ihre Ergebnisse, können ohne sie aber nicht erneut trainieren.</translation>
    </message>
    <message>
        <source>Removing %1…</source>
        <translation>%1 wird entfernt…</translation>
    </message>
    <message>
        <source>%1: removed.</source>
        <translation>%1: entfernt.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>&amp;Datasets and Weights…</source>
        <translation>&amp;Datensätze und Gewichte…</translation>
    </message>
    <message>
        <source>Use Your &amp;Own Data…</source>
        <translation>&amp;Eigene Daten verwenden…</translation>
    </message>
    <message>
        <source>Nothing is downloaded until you ask.</source>
        <translation>Ohne Ihren Auftrag wird nichts heruntergeladen.</translation>
    </message>
    <message>
        <source>Use Your Own &amp;Data…</source>
        <translation>Eigene &amp;Daten verwenden…</translation>
    </message>
    <message>
        <source>&amp;Use in Option</source>
        <translation>In Option &amp;verwenden</translation>
    </message>
</context>
<context>
    <name>fedprint::DecideView</name>
    <message>
        <source>What would flip it</source>
        <translation>Was das Ergebnis umkehren würde</translation>
    </message>
    <message>
        <source>Try This Change</source>
        <translation>Änderung testen</translation>
    </message>
    <message>
        <source>Compare Modes</source>
        <translation>Modi vergleichen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>What saves most?</source>
        <translation>Was spart am meisten?</translation>
    </message>
    <message>
        <source>Which inputs matter?</source>
        <translation>Welche Eingaben zählen?</translation>
    </message>
    <message>
        <source>When to start?</source>
        <translation>Wann starten?</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>No plausible value of these flips it alone: %1.</source>
        <translation>Kein plausibler Wert dieser Eingaben kehrt das Ergebnis allein um: %1.</translation>
    </message>
    <message>
        <source>No single input flips it.</source>
        <translation>Keine einzelne Eingabe kehrt das Ergebnis um.</translation>
    </message>
    <message>
        <source>The change cannot be made.</source>
        <translation>Die Änderung ist nicht möglich.</translation>
    </message>
    <message>
        <source>Simulate It</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Federated against centralised against each site alone, at equal quality</source>
        <translation>Föderiert gegen zentral gegen jeden Standort allein, bei gleicher Qualität</translation>
    </message>
    <message>
        <source>Trains the marked change to measure its effect on quality. For an estimate, it trains a small trial with and without the change.</source>
        <translation>Trainiert die markierte Änderung, um ihre Wirkung auf die Qualität zu messen. Bei einer Schätzung wird ein kleiner Versuch mit und ohne die Änderung trainiert.</translation>
    </message>
    <message>
        <source>There is no winner to flip.</source>
        <translation>Es gibt keinen Sieger, der wechseln könnte.</translation>
    </message>
    <message>
        <source>The change cannot be simulated.</source>
        <translation>Die Änderung kann nicht simuliert werden.</translation>
    </message>
    <message>
        <source>Simulate a change</source>
        <translation>Änderung simulieren</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>How sure it is</source>
        <translation>Wie sicher das ist</translation>
    </message>
    <message>
        <source>Adds a copy of the option with the marked change</source>
        <translation>Fügt eine Kopie der Option mit der markierten Änderung hinzu</translation>
    </message>
    <message>
        <source>Trying changes…</source>
        <translation>Änderungen werden geprüft…</translation>
    </message>
    <message>
        <source>Select an option that has the baseline&apos;s data and counts the same things, or use Compare Modes.</source>
        <translation>Wählen Sie eine Option, die die Daten der Referenz hat und dasselbe zählt, oder nutzen Sie „Modi vergleichen“.</translation>
    </message>
</context>
<context>
    <name>fedprint::DifferencesPage</name>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Apply to All</source>
        <translation>Auf alle anwenden</translation>
    </message>
    <message>
        <source>This option is the project as it stands. To make it differ, choose a section above or find a setting.</source>
        <translation>Diese Option entspricht dem Projekt. Damit sie abweicht, wählen Sie oben einen Abschnitt oder suchen Sie eine Einstellung.</translation>
    </message>
    <message>
        <source>Everything else follows the project. To change more for this option alone, choose a section above.</source>
        <translation>Alles andere folgt dem Projekt. Um nur für diese Option mehr zu ändern, wählen Sie oben einen Abschnitt.</translation>
    </message>
</context>
<context>
    <name>fedprint::EstimateCard</name>
    <message>
        <source>Your estimate so far</source>
        <translation>Ihre bisherige Schätzung</translation>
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
        <translation>%1 · %2 · ein Lauf dauert %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>fedprint::ExportDialog</name>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Slide (16:9)</source>
        <translation>Folie (16:9)</translation>
    </message>
    <message>
        <source>Paper, one column</source>
        <translation>Artikel, eine Spalte</translation>
    </message>
    <message>
        <source>Paper, full width</source>
        <translation>Artikel, volle Breite</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>CSV table of its data</source>
        <translation>CSV-Tabelle der Daten</translation>
    </message>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
</context>
<context>
    <name>fedprint::FactSheetPage</name>
    <message>
        <source>Fact sheet</source>
        <translation>Datenblatt</translation>
    </message>
    <message>
        <source>Export JSON…</source>
        <translation>JSON-Export…</translation>
    </message>
    <message>
        <source>Export Fact Sheet</source>
        <translation>Datenblatt exportieren</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>The fact sheet could not be exported.</source>
        <translation>Das Datenblatt konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>Die gewählte Option</translation>
    </message>
    <message>
        <source>What you declare holds for every option.</source>
        <translation>Ihre Angaben gelten für alle Optionen.</translation>
    </message>
    <message>
        <source>Edit the fact sheet</source>
        <translation>Datenblatt bearbeiten</translation>
    </message>
</context>
<context>
    <name>fedprint::FiguresDialog</name>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>needs training again</source>
        <translation>neues Training nötig</translation>
    </message>
    <message>
        <source>no result</source>
        <translation>kein Ergebnis</translation>
    </message>
    <message>
        <source>Changed Catalogue Figures</source>
        <translation>Geänderte Katalogwerte</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennwert</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>In der Studie</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>CO₂e in the study</source>
        <translation>CO₂e in der Studie</translation>
    </message>
    <message>
        <source>CO₂e if updated</source>
        <translation>CO₂e aktualisiert</translation>
    </message>
    <message>
        <source>&amp;Update the Study</source>
        <translation>Studie &amp;aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Keep Its Figures</source>
        <translation>Werte &amp;behalten</translation>
    </message>
    <message>
        <source>Update catalogue figures</source>
        <translation>Katalogwerte aktualisieren</translation>
    </message>
    <message>
        <source>A study keeps the figures that it was made with, so its numbers never change unasked. Updating leaves your own overrides alone, and can be undone.</source>
        <translation>Eine Studie behält die Werte, mit denen sie erstellt wurde; ihre Zahlen ändern sich also nie ungefragt. Das Aktualisieren lässt Ihre eigenen Werte unberührt und kann rückgängig gemacht werden.</translation>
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
        <translation>Fedprint-Studien (*.fedprint)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;geöffnet</translation>
    </message>
    <message>
        <source>Open E&amp;xample</source>
        <translation>Beis&amp;piel öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>The study cannot be opened.</source>
        <translation>Die Studie kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>%1 has been changed by someone else since you opened it.</source>
        <translation>%1 wurde seit dem Öffnen von jemand anderem geändert.</translation>
    </message>
    <message>
        <source>Save Mine &amp;As…</source>
        <translation>Meine speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite Theirs</source>
        <translation>Andere über&amp;schreiben</translation>
    </message>
    <message>
        <source>study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Save Study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>The study was not saved. Your work is still open.</source>
        <translation>Die Studie wurde nicht gespeichert. Ihre Arbeit ist weiterhin geöffnet.</translation>
    </message>
    <message>
        <source>Save the changes to this study?</source>
        <translation>Änderungen an dieser Studie speichern?</translation>
    </message>
    <message>
        <source>No recent studies</source>
        <translation>Keine zuletzt geöffneten Studien</translation>
    </message>
</context>
<context>
    <name>fedprint::FindingBar</name>
    <message>
        <source>All notes (%1)</source>
        <translation>Alle Hinweise (%1)</translation>
    </message>
    <message>
        <source>Fold notes</source>
        <translation>Einklappen</translation>
    </message>
</context>
<context>
    <name>fedprint::FindingSlide</name>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>What would flip it: %1</source>
        <translation>Was das Ergebnis umkehren würde: %1</translation>
    </message>
</context>
<context>
    <name>fedprint::FleetDialog</name>
    <message>
        <source>&amp;Remove Group</source>
        <translation>Gruppe &amp;entfernen</translation>
    </message>
    <message>
        <source>Fleet</source>
        <translation>Flotte</translation>
    </message>
    <message>
        <source>&amp;Add Group</source>
        <translation>Gruppe &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Give each group a number of clients or a share. Figures in italics are looked up: type over one to use your own, and empty it to go back.</source>
        <translation>Geben Sie jeder Gruppe eine Anzahl Clients oder einen Anteil. Kursive Werte stammen aus dem Katalog: Überschreiben Sie sie mit eigenen oder leeren Sie das Feld, um zurückzukehren.</translation>
    </message>
    <message>
        <source>Fleet of %1</source>
        <translation>Flotte von %1</translation>
    </message>
    <message>
        <source>Fleet of %1 and the options that share it</source>
        <translation>Flotte von %1 und der Optionen, die sie teilen</translation>
    </message>
    <message>
        <source>Clients: %1. Total: %2 CO₂e %3.</source>
        <translation>Clients: %1. Summe: %2 CO₂e %3.</translation>
    </message>
    <message>
        <source>Clients: %1. Run the option to see its bills.</source>
        <translation>Clients: %1. Führen Sie die Option aus, um die Bilanzen zu sehen.</translation>
    </message>
</context>
<context>
    <name>fedprint::FleetModel</name>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>erforderlich</translation>
    </message>
    <message>
        <source>Change a group&apos;s clients</source>
        <translation>Clients einer Gruppe ändern</translation>
    </message>
    <message>
        <source>Change a group&apos;s share</source>
        <translation>Anteil einer Gruppe ändern</translation>
    </message>
    <message>
        <source>Add a group</source>
        <translation>Gruppe hinzufügen</translation>
    </message>
    <message>
        <source>Remove a group</source>
        <translation>Gruppe entfernen</translation>
    </message>
    <message>
        <source>The mean over the group&apos;s clients, as the data is shared out.</source>
        <translation>Das Mittel über die Clients der Gruppe, so wie die Daten verteilt sind.</translation>
    </message>
    <message>
        <source>This hardware changes the assumed link speed from %1 to %2 Mbit/s.</source>
        <translation>Diese Hardware ändert die angenommene Datenrate von %1 auf %2 Mbit/s.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>%1, %2: %3 The results still use: %4.</source>
        <translation>%1, %2: %3 Die Ergebnisse nutzen weiterhin: %4.</translation>
    </message>
    <message>
        <source>Share
(%)</source>
        <translation>Anteil
(%)</translation>
    </message>
    <message>
        <source>Samples
each</source>
        <translation>Beispiele
je Client</translation>
    </message>
    <message>
        <source>Building
overhead</source>
        <translation>Gebäude-
aufschlag</translation>
    </message>
    <message>
        <source>Kind of link</source>
        <translation>Verbindungsart</translation>
    </message>
    <message>
        <source>Link
(Mbit/s)</source>
        <translation>Link
(Mbit/s)</translation>
    </message>
    <message>
        <source>Power
(W)</source>
        <translation>Leistung
(W)</translation>
    </message>
    <message>
        <source>Grid
(g/kWh)</source>
        <translation>Stromnetz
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
        <translation>PUE: der gesamte Strom eines Gebäudes geteilt durch den seiner Computer.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a percentage from 0 to 100.</source>
        <translation>„%1“ ist kein Prozentwert von 0 bis 100.</translation>
    </message>
    <message>
        <source>The only group has all the clients. Add another group first.</source>
        <translation>Die einzige Gruppe hat alle Clients. Fügen Sie zuerst eine weitere hinzu.</translation>
    </message>
</context>
<context>
    <name>fedprint::FootprintView</name>
    <message>
        <source>The rest are in the exported ledger.</source>
        <translation>Der Rest steht in der exportierten Bilanz.</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>By site</source>
        <translation>Nach Standort</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Sum or source</source>
        <translation>Rechnung oder Quelle</translation>
    </message>
    <message>
        <source>%1 (CSV)…</source>
        <translation>%1 (CSV)…</translation>
    </message>
    <message>
        <source>Copy Hugging Face Block</source>
        <translation>Hugging-Face-Block kopieren</translation>
    </message>
    <message>
        <source>Save Hugging Face Block…</source>
        <translation>Hugging-Face-Block speichern…</translation>
    </message>
    <message>
        <source>Save Hugging Face Block</source>
        <translation>Hugging-Face-Block speichern</translation>
    </message>
    <message>
        <source>YAML (*.yaml)</source>
        <translation>YAML (*.yaml)</translation>
    </message>
    <message>
        <source>The block was not saved.</source>
        <translation>Der Block wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 has not been run yet.</source>
        <translation>%1 wurde noch nicht ausgeführt.</translation>
    </message>
    <message>
        <source>A run takes %1.</source>
        <translation>Ein Lauf dauert %1.</translation>
    </message>
    <message>
        <source>%1 is wasted work.</source>
        <translation>%1 entfallen auf vergebliche Arbeit.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>By option</source>
        <translation>Nach Option</translation>
    </message>
    <message>
        <source>%1 CO₂e %2. %3</source>
        <translation>%1 CO₂e %2. %3</translation>
    </message>
    <message>
        <source>Cost %1: %2.</source>
        <translation>Kosten %1: %2.</translation>
    </message>
    <message>
        <source>Working, %1</source>
        <comment>a period such as &apos;a year&apos;</comment>
        <translation>Rechenweg, %1</translation>
    </message>
</context>
<context>
    <name>fedprint::GuidedSetup</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Guided Set-up</source>
        <translation>Geführte Einrichtung</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Every field starts with a typical value. Replace those that you know.</source>
        <translation>Jedes Feld beginnt mit einem typischen Wert. Ersetzen Sie die, die Sie kennen.</translation>
    </message>
    <message>
        <source>&amp;Show the Answer</source>
        <translation>&amp;Antwort zeigen</translation>
    </message>
    <message>
        <source>Kind of project</source>
        <translation>Art des Projekts</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>What do you train?</source>
        <translation>Was trainieren Sie?</translation>
    </message>
    <message>
        <source>Choose the nearest kind of project, then its model.</source>
        <translation>Wählen Sie die ähnlichste Projektart, dann das Modell.</translation>
    </message>
    <message>
        <source>What is trained</source>
        <translation>Was trainiert wird</translation>
    </message>
    <message>
        <source>Only this part travels in each round.</source>
        <translation>Nur dieser Teil wird in jeder Runde übertragen.</translation>
    </message>
    <message>
        <source>Size of one sample (kB)</source>
        <translation>Größe eines Beispiels (kB)</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Samples that a site trains on at once.</source>
        <translation>Beispiele, auf denen ein Standort gleichzeitig trainiert.</translation>
    </message>
    <message>
        <source>Image side (pixels)</source>
        <translation>Bildkante (Pixel)</translation>
    </message>
    <message>
        <source>As the model sees it.</source>
        <translation>Wie das Modell es sieht.</translation>
    </message>
    <message>
        <source>Tokens in a sample</source>
        <translation>Tokens je Beispiel</translation>
    </message>
    <message>
        <source>A token is about four letters.</source>
        <translation>Ein Token sind etwa vier Buchstaben.</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Who holds the data?</source>
        <translation>Wer hat die Daten?</translation>
    </message>
    <message>
        <source>A row is one site, or many like devices. A spreadsheet&apos;s cells can be pasted with their headings.</source>
        <translation>Eine Zeile ist ein Standort oder viele gleichartige Geräte. Tabellenzellen lassen sich mit ihren Überschriften einfügen.</translation>
    </message>
    <message>
        <source>How many train in a round</source>
        <translation>Teilnehmer je Runde</translation>
    </message>
    <message>
        <source>Sites usually all do. Of phones, a few hundred.</source>
        <translation>Bei Standorten meist alle, bei Smartphones einige Hundert.</translation>
    </message>
    <message>
        <source>Mobile data takes far more energy than Wi-Fi.</source>
        <translation>Mobilfunk braucht weit mehr Energie als WLAN.</translation>
    </message>
    <message>
        <source>Building overhead (PUE)</source>
        <translation>Gebäudeaufschlag (PUE)</translation>
    </message>
    <message>
        <source>All electricity ÷ the computers&apos; own.</source>
        <translation>Gesamter Strom ÷ Strom der Rechner.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Where would you pool the data?</source>
        <translation>Wo würden Sie die Daten zentralisieren?</translation>
    </message>
    <message>
        <source>Country or cloud region</source>
        <translation>Land oder Cloud-Region</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>Anzahl der GPUs</translation>
    </message>
    <message>
        <source>In the machine that trains.</source>
        <translation>Im Rechner, der trainiert.</translation>
    </message>
    <message>
        <source>Empty: the region&apos;s own, or the usual figure.</source>
        <translation>Leer: der Wert der Region oder der übliche.</translation>
    </message>
    <message>
        <source>Months that the data is kept</source>
        <translation>Speicherdauer in Monaten</translation>
    </message>
    <message>
        <source>In each year.</source>
        <translation>In jedem Jahr.</translation>
    </message>
    <message>
        <source>What is counted</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>The life cycle adds making the hardware.</source>
        <translation>Der Lebenszyklus zählt die Herstellung der Hardware hinzu.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>How often, and how long?</source>
        <translation>Wie oft und wie lange?</translation>
    </message>
    <message>
        <source>Pooling uploads the old data once. A federation pays for its rounds in every run.</source>
        <translation>Zentral werden die alten Daten einmal hochgeladen. Eine Föderation zahlt ihre Runden in jedem Lauf.</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Läufe pro Jahr</translation>
    </message>
    <message>
        <source>12 is monthly, and 52 weekly.</source>
        <translation>12 ist monatlich, 52 wöchentlich.</translation>
    </message>
    <message>
        <source>New data for each run</source>
        <translation>Neue Daten je Lauf</translation>
    </message>
    <message>
        <source>The share that pooling has to upload again.</source>
        <translation>Der Anteil, der zentral erneut hochzuladen ist.</translation>
    </message>
    <message>
        <source>Rounds in a run</source>
        <translation>Runden je Lauf</translation>
    </message>
    <message>
        <source>In each, sites train and their updates are averaged.</source>
        <translation>In jeder trainieren die Standorte, und ihre Updates werden gemittelt.</translation>
    </message>
    <message>
        <source>Passes in a round</source>
        <translation>Durchläufe je Runde</translation>
    </message>
    <message>
        <source>How often a site goes through its data each round.</source>
        <translation>Wie oft ein Standort je Runde seine Daten durchläuft.</translation>
    </message>
    <message>
        <source>Trial runs a year</source>
        <translation>Probeläufe pro Jahr</translation>
    </message>
    <message>
        <source>Further runs, to tune the settings.</source>
        <translation>Weitere Läufe zum Abstimmen der Einstellungen.</translation>
    </message>
    <message>
        <source>Extra training when federated (×)</source>
        <translation>Mehrtraining bei Föderation (×)</translation>
    </message>
    <message>
        <source>A guess that often decides the answer. For equal quality, Qiu et al. needed 2.6 to 19 times the passes of pooled training, and typically 5.</source>
        <translation>Eine Annahme, die oft die Antwort entscheidet. Für gleiche Qualität brauchten Qiu et al. 2,6- bis 19-mal so viele Durchläufe wie bei zentralem Training, typischerweise 5-mal.</translation>
    </message>
    <message>
        <source>Si&amp;mulate a small version on this computer</source>
        <translation>Eine kleine Version auf diesem Computer si&amp;mulieren</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Your estimate is ready. Measure quality too?</source>
        <translation>Ihre Schätzung ist fertig. Auch die Qualität messen?</translation>
    </message>
    <message>
        <source>An estimate says nothing of accuracy. A simulation trains your model federated, pooled and at each site alone, and prices its learning curves at your size.</source>
        <translation>Eine Schätzung sagt nichts über die Genauigkeit. Eine Simulation trainiert Ihr Modell föderiert, zentral und an jedem Standort allein und bilanziert die Lernkurven für Ihre Größe.</translation>
    </message>
    <message>
        <source>Data to train on</source>
        <translation>Trainingsdaten</translation>
    </message>
    <message>
        <source>The dataset most like yours, or the path of your own.</source>
        <translation>Der Datensatz, der Ihrem am meisten ähnelt, oder der Pfad Ihres eigenen.</translation>
    </message>
    <message>
        <source>Samples to use</source>
        <translation>Genutzte Beispiele</translation>
    </message>
    <message>
        <source>Fewer are quicker, and tell less.</source>
        <translation>Weniger sind schneller, sagen aber weniger aus.</translation>
    </message>
    <message>
        <source>How the sites&apos; data differs</source>
        <translation>Datenunterschiede der Standorte</translation>
    </message>
    <message>
        <source>Uneven data needs more rounds.</source>
        <translation>Ungleiche Daten brauchen mehr Runden.</translation>
    </message>
    <message>
        <source>Accuracy to reach</source>
        <translation>Zielgenauigkeit</translation>
    </message>
    <message>
        <source>Options are compared where they reach it.</source>
        <translation>Die Optionen werden dort verglichen, wo sie sie erreichen.</translation>
    </message>
    <message>
        <source>Step %1 needs a correction. %2</source>
        <translation>Schritt %1 braucht eine Korrektur. %2</translation>
    </message>
    <message>
        <source>%1 can only be estimated. Import the log of a real run later to add its quality.</source>
        <translation>%1 lässt sich nur schätzen. Importieren Sie später das Protokoll eines echten Laufs, um die Qualität zu ergänzen.</translation>
    </message>
    <message>
        <source>Training takes about %1. Fewer samples, rounds or pixels shorten it.</source>
        <translation>Das Training dauert etwa %1. Weniger Beispiele, Runden oder Pixel verkürzen es.</translation>
    </message>
    <message>
        <source>This is optional. It replaces the guess at the extra training.</source>
        <translation>Dies ist optional. Es ersetzt die Annahme zum Mehrtraining.</translation>
    </message>
    <message>
        <source>Here: %1 at the sites, and %2 in the data centre.</source>
        <translation>Hier: %1 an den Standorten und %2 im Rechenzentrum.</translation>
    </message>
    <message>
        <source>As stored. Pooling uploads and keeps them.</source>
        <translation>Wie gespeichert. Zentral werden sie hochgeladen und aufbewahrt.</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA-Rang</translation>
    </message>
    <message>
        <source>The adapters&apos; size, and so the traffic, grows with it.</source>
        <translation>Mit ihm wachsen die Adapter und damit der Datenverkehr.</translation>
    </message>
    <message>
        <source>Data centre and network</source>
        <translation>Rechenzentrum und Netzwerk</translation>
    </message>
    <message>
        <source>The alternative is to upload the data and train in one place. A federation&apos;s small coordinating server runs there too.</source>
        <translation>Die Alternative ist, die Daten hochzuladen und an einem Ort zu trainieren. Dort läuft auch der kleine Koordinationsserver einer Föderation.</translation>
    </message>
    <message>
        <source>The sites&apos; connection</source>
        <translation>Verbindung der Standorte</translation>
    </message>
    <message>
        <source>Connection speed (Mbit/s)</source>
        <translation>Datenrate (Mbit/s)</translation>
    </message>
    <message>
        <source>Machines wait while they send. Empty: usual for the hardware.</source>
        <translation>Rechner warten beim Senden. Leer: üblich für die Hardware.</translation>
    </message>
    <message>
        <source>Network energy (kWh/GB)</source>
        <translation>Netzwerkenergie (kWh/GB)</translation>
    </message>
    <message>
        <source>Published figures differ a hundredfold. Empty: the connection&apos;s average.</source>
        <translation>Publizierte Werte streuen um den Faktor 100. Leer: Mittel der Verbindung.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
</context>
<context>
    <name>fedprint::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Lernkurve</translation>
    </message>
    <message>
        <source>CodeCarbon</source>
        <translation>CodeCarbon</translation>
    </message>
    <message>
        <source>Site list</source>
        <translation>Standortliste</translation>
    </message>
    <message>
        <source>Hourly intensity</source>
        <translation>Stündliche Intensität</translation>
    </message>
    <message>
        <source>&amp;Read as</source>
        <translation>L&amp;esen als</translation>
    </message>
    <message>
        <source>Hours a&amp;head of UTC</source>
        <translation>Stunden vor UT&amp;C</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>This cannot be imported. The study has not changed.</source>
        <translation>Dies lässt sich nicht importieren. Die Studie ist unverändert.</translation>
    </message>
    <message>
        <source>What It Holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>How It Is Read</source>
        <translation>Lesart</translation>
    </message>
    <message>
        <source>How It Is Read (guesses: %1)</source>
        <translation>Lesart (Vermutungen: %1)</translation>
    </message>
</context>
<context>
    <name>fedprint::ImportPage</name>
    <message>
        <source>No series is ticked.</source>
        <translation>Keine Reihe ist ausgewählt.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>All clients</source>
        <translation>Alle Clients</translation>
    </message>
    <message>
        <source>The server</source>
        <translation>Der Server</translation>
    </message>
    <message>
        <source>There is not a reading for every hour of the day.</source>
        <translation>Nicht für jede Tagesstunde liegt ein Messwert vor.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hour (UTC)</source>
        <translation>Stunde (UTC)</translation>
    </message>
    <message>
        <source>Intensity (g/kWh)</source>
        <translation>Intensität (g/kWh)</translation>
    </message>
    <message>
        <source>The file lists work, but no measure of quality.</source>
        <translation>Die Datei enthält den Aufwand, aber kein Qualitätsmaß.</translation>
    </message>
</context>
<context>
    <name>fedprint::JobsDialog</name>
    <message>
        <source>Send to Cl&amp;uster…</source>
        <translation>An Cl&amp;uster senden…</translation>
    </message>
    <message>
        <source>Cluster &amp;Jobs…</source>
        <translation>Cluster-&amp;Jobs…</translation>
    </message>
    <message>
        <source>Show Jobs…</source>
        <translation>Jobs anzeigen…</translation>
    </message>
    <message>
        <source>On the cluster: %1. Results appear here as they arrive; the job goes on if you close Fedprint.</source>
        <translation>Auf dem Cluster: %1. Ergebnisse erscheinen hier, sobald sie eintreffen; der Job läuft weiter, wenn Sie Fedprint schließen.</translation>
    </message>
    <message>
        <source>On the cluster: %1.</source>
        <translation>Auf dem Cluster: %1.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Slurm job</source>
        <translation>Slurm-Job</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Show &amp;Log</source>
        <translation>&amp;Protokoll</translation>
    </message>
    <message>
        <source>&amp;Resubmit Unfinished</source>
        <translation>&amp;Rest erneut senden</translation>
    </message>
    <message>
        <source>&amp;Open Its Study</source>
        <translation>Studie ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Cancel &amp;Job</source>
        <translation>&amp;Job abbrechen</translation>
    </message>
    <message>
        <source>Remove &amp;from List</source>
        <translation>Aus &amp;Liste entfernen</translation>
    </message>
    <message>
        <source>Cluster Jobs</source>
        <translation>Cluster-Jobs</translation>
    </message>
    <message>
        <source>Other sbatch options when resubmitting, such as --time=8:00:00</source>
        <translation>Weitere sbatch-Optionen beim erneuten Senden, etwa --time=8:00:00</translation>
    </message>
    <message>
        <source>&amp;Add Job…</source>
        <translation>Job &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>The Job&apos;s Folder</source>
        <translation>Ordner des Jobs</translation>
    </message>
    <message>
        <source>R&amp;efresh</source>
        <translation>&amp;Aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>Cannot be reached</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message>
        <source>Its files are in %1</source>
        <translation>Die Dateien liegen in %1</translation>
    </message>
    <message>
        <source>There are no jobs yet. Tools &gt; Send to Cluster starts one.</source>
        <translation>Noch keine Jobs. Starten Sie einen mit Extras &gt; An Cluster senden.</translation>
    </message>
    <message>
        <source>Log of Task %1</source>
        <translation>Protokoll von Task %1</translation>
    </message>
    <message>
        <source>The task has written nothing yet.</source>
        <translation>Der Task hat noch nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Cancel this job&apos;s remaining tasks?</source>
        <translation>Die restlichen Tasks dieses Jobs abbrechen?</translation>
    </message>
    <message>
        <source>Finished runs are kept, and the rest can be resubmitted.</source>
        <translation>Fertige Läufe bleiben erhalten, der Rest lässt sich erneut senden.</translation>
    </message>
</context>
<context>
    <name>fedprint::LearningView</name>
    <message>
        <source>Vertical axis</source>
        <translation>Vertikale Achse</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Horizontale Achse</translation>
    </message>
    <message>
        <source>by round</source>
        <translation>nach Runde</translation>
    </message>
    <message>
        <source>by CO₂e so far</source>
        <translation>nach bisherigem CO₂e</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log. Skala</translation>
    </message>
    <message>
        <source>Selected only</source>
        <translation>Nur Auswahl</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
</context>
<context>
    <name>fedprint::LiveIntensityDialog</name>
    <message>
        <source>Looking in the keychain…</source>
        <translation>Suche im Schlüsselbund…</translation>
    </message>
    <message>
        <source>F&amp;orget</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Live Grid Intensity</source>
        <translation>Aktuelle Netzintensität</translation>
    </message>
    <message>
        <source>&amp;Fetch</source>
        <translation>&amp;Abrufen</translation>
    </message>
    <message>
        <source>Fetch sends one request to the service. The figure is stored in the study with its time and source; the token never is.</source>
        <translation>„Abrufen“ sendet eine Anfrage an den Dienst. Der Wert wird mit Zeit und Quelle in der Studie gespeichert, das Token nie.</translation>
    </message>
    <message>
        <source>Electricity Maps</source>
        <translation>Electricity Maps</translation>
    </message>
    <message>
        <source>UK Carbon Intensity (Great Britain, no token)</source>
        <translation>UK Carbon Intensity (Großbritannien, ohne Token)</translation>
    </message>
    <message>
        <source>The latest reading</source>
        <translation>Der neueste Messwert</translation>
    </message>
    <message>
        <source>The last 24 hours, hour by hour</source>
        <translation>Die letzten 24 Stunden, stündlich</translation>
    </message>
    <message>
        <source>Such as DE or US-CAL-CISO</source>
        <translation>Etwa DE oder US-CAL-CISO</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Si&amp;te</source>
        <translation>&amp;Standort</translation>
    </message>
    <message>
        <source>&amp;Service</source>
        <translation>&amp;Dienst</translation>
    </message>
    <message>
        <source>&amp;Period</source>
        <translation>Zeit&amp;raum</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>&amp;Zone</translation>
    </message>
    <message>
        <source>From your Electricity Maps account</source>
        <translation>Aus Ihrem Konto bei Electricity Maps</translation>
    </message>
    <message>
        <source>Leave empty to use the one that is kept</source>
        <translation>Leer lassen, um das gespeicherte zu nutzen</translation>
    </message>
    <message>
        <source>The token is kept in memory only, until you quit.</source>
        <translation>Das Token bleibt nur bis zum Beenden im Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The token will be kept in the system&apos;s keychain.</source>
        <translation>Das Token wird im Schlüsselbund des Systems abgelegt.</translation>
    </message>
    <message>
        <source>A token is in the system&apos;s keychain.</source>
        <translation>Ein Token liegt im Schlüsselbund des Systems.</translation>
    </message>
    <message>
        <source>Waiting for the service…</source>
        <translation>Warten auf den Dienst…</translation>
    </message>
    <message>
        <source>%1 g/kWh. One reading may be far from the mean over a long run.</source>
        <translation>%1 g/kWh. Ein einzelner Messwert kann weit vom Mittel eines langen Laufs abweichen.</translation>
    </message>
    <message>
        <source>%1 g/kWh on average.</source>
        <translation>%1 g/kWh im Mittel.</translation>
    </message>
    <message>
        <source>The intensity cannot be used.</source>
        <translation>Die Intensität kann nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Use live intensity</source>
        <translation>Aktuelle Intensität verwenden</translation>
    </message>
    <message>
        <source>&amp;Use in Option</source>
        <translation>In Option &amp;verwenden</translation>
    </message>
</context>
<context>
    <name>fedprint::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Main actions</source>
        <translation>Hauptaktionen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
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
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Find a Setting</source>
        <translation>Einstellung &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Guided Set-up…</source>
        <translation>Gefü&amp;hrte Einrichtung…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Start &amp;Page</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>Alt+Home</source>
        <translation>Alt+Home</translation>
    </message>
    <message>
        <source>Guided set-up</source>
        <translation>Geführte Einrichtung</translation>
    </message>
    <message>
        <source>This view shows no chart just now.</source>
        <translation>Diese Ansicht zeigt gerade kein Diagramm.</translation>
    </message>
    <message>
        <source>&amp;Chart…</source>
        <translation>&amp;Diagramm…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Chart to Clip&amp;board</source>
        <translation>Diagramm in &amp;Zwischenablage</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;Table of This View…</source>
        <translation>&amp;Tabelle dieser Ansicht…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Results Table…</source>
        <translation>&amp;Ergebnistabelle…</translation>
    </message>
    <message>
        <source>Run &amp;All</source>
        <translation>&amp;Alle ausführen</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>&amp;Cancel All</source>
        <translation>Alle a&amp;bbrechen</translation>
    </message>
    <message>
        <source>Shift+F5</source>
        <translation>Shift+F5</translation>
    </message>
    <message>
        <source>&amp;About Fedprint</source>
        <translation>Über &amp;Fedprint</translation>
    </message>
    <message>
        <source>Fedprint %1</source>
        <translation>Fedprint %1</translation>
    </message>
    <message>
        <source>What a federated-learning deployment will emit, how accurate and trustworthy its model will be, and which change helps most.

Free software under the GNU GPL, version 3. Grid figures are from Ember, Our World in Data and Electricity Maps; every figure&apos;s source is in its working.</source>
        <translation>Was ein Einsatz föderierten Lernens emittieren wird, wie genau und vertrauenswürdig sein Modell sein wird und welche Änderung am meisten hilft.

Freie Software unter der GNU GPL, Version 3. Die Stromnetzdaten stammen von Ember, Our World in Data und Electricity Maps; die Quelle jedes Werts steht in seinem Rechenweg.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>%1[*] – Fedprint</source>
        <translation>%1[*] – Fedprint</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>&amp;Option</source>
        <translation>&amp;Option</translation>
    </message>
    <message>
        <source>Run &amp;Selected Option</source>
        <translation>&amp;Gewählte Option ausführen</translation>
    </message>
    <message>
        <source>Train Selected Option A&amp;gain</source>
        <translation>Gewählte Option &amp;neu trainieren</translation>
    </message>
</context>
<context>
    <name>fedprint::MeasureDialog</name>
    <message>
        <source>&amp;Measure This Computer…</source>
        <translation>Diesen &amp;Computer messen…</translation>
    </message>
    <message>
        <source>This session&apos;s simulations emitted about %1 CO₂e</source>
        <translation>Die Simulationen dieser Sitzung emittierten etwa %1 CO₂e</translation>
    </message>
    <message>
        <source>This Computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>&amp;Name in the catalogue</source>
        <translation>&amp;Name im Katalog</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>&amp;Add to Catalogue</source>
        <translation>In &amp;Katalog aufnehmen</translation>
    </message>
    <message>
        <source>What your simulations have emitted</source>
        <translation>Was Ihre Simulationen emittiert haben</translation>
    </message>
    <message>
        <source>&amp;Where this computer is</source>
        <translation>&amp;Ort dieses Computers</translation>
    </message>
    <message>
        <source>This session: %1.
In all: %2.</source>
        <translation>Diese Sitzung: %1.
Insgesamt: %2.</translation>
    </message>
    <message>
        <source>Wait for the runs to end: they would slow the measurement.</source>
        <translation>Warten Sie das Ende der Läufe ab: Sie würden die Messung bremsen.</translation>
    </message>
    <message>
        <source>%1: %2 samples a second</source>
        <translation>%1: %2 Beispiele pro Sekunde</translation>
    </message>
    <message>
        <source>The measurement cannot be added.</source>
        <translation>Die Messung kann nicht hinzugefügt werden.</translation>
    </message>
    <message>
        <source>Use this computer</source>
        <translation>Diesen Computer verwenden</translation>
    </message>
    <message>
        <source>Three small models are trained for a few seconds each. Keep the computer otherwise idle.</source>
        <translation>Drei kleine Modelle werden je einige Sekunden trainiert. Lasten Sie den Computer währenddessen nicht anderweitig aus.</translation>
    </message>
    <message>
        <source>&amp;Use it for the selected option&apos;s clients</source>
        <translation>Für die Clients der gewählten Option &amp;verwenden</translation>
    </message>
</context>
<context>
    <name>fedprint::OptionTableView</name>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
</context>
<context>
    <name>fedprint::OutcomeListModel</name>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
</context>
<context>
    <name>fedprint::OverviewView</name>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
</context>
<context>
    <name>fedprint::OwnDataDialog</name>
    <message>
        <source>Make each &amp;site a client</source>
        <translation>Jeden &amp;Standort zum Client machen</translation>
    </message>
    <message>
        <source>Give each site its own row in the f&amp;leet, for its hardware and location</source>
        <translation>Jedem Standort eine eigene Zeile in der F&amp;lotte geben, für Hardware und Ort</translation>
    </message>
    <message>
        <source>Use Your Own Data</source>
        <translation>Eigene Daten verwenden</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>The path of a table, a folder or an archive</source>
        <translation>Der Pfad einer Tabelle, eines Ordners oder eines Archivs</translation>
    </message>
    <message>
        <source>&amp;File…</source>
        <translation>&amp;Datei…</translation>
    </message>
    <message>
        <source>F&amp;older…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>Choose a CSV table, or a folder of images with a folder for each class or a table of labels. A column, a table or a folder for each site gives one client for each. The data stays on this computer.</source>
        <translation>Wählen Sie eine CSV-Tabelle oder einen Bildordner mit einem Ordner je Klasse oder einer Label-Tabelle. Eine Spalte, eine Tabelle oder ein Ordner je Standort ergibt je einen Client. Die Daten bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>The data cannot be used.</source>
        <translation>Die Daten können nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Use your own data</source>
        <translation>Eigene Daten verwenden</translation>
    </message>
    <message>
        <source>Add an option of each site &amp;alone, to show what it gains by joining</source>
        <translation>Eine Option mit jedem Standort &amp;allein hinzufügen, um seinen Gewinn durch die Teilnahme zu zeigen</translation>
    </message>
    <message>
        <source>&amp;Use in Option</source>
        <translation>In Option &amp;verwenden</translation>
    </message>
</context>
<context>
    <name>fedprint::OwnEmissions</name>
    <message>
        <source>nothing yet</source>
        <translation>noch nichts</translation>
    </message>
    <message>
        <source>measured power</source>
        <translation>gemessene Leistung</translation>
    </message>
    <message>
        <source>partly assumed power</source>
        <translation>teils angenommene Leistung</translation>
    </message>
    <message>
        <source>assumed power</source>
        <translation>angenommene Leistung</translation>
    </message>
    <message>
        <source>%1 CO₂e from %2 in %3 (%4, grid: %5)</source>
        <translation>%1 CO₂e aus %2 in %3 (%4, Stromnetz: %5)</translation>
    </message>
</context>
<context>
    <name>fedprint::Picker</name>
    <message>
        <source>Type to search</source>
        <translation>Suchbegriff eingeben</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
</context>
<context>
    <name>fedprint::PillarList</name>
    <message>
        <source>The pillars in plain words</source>
        <translation>Die Säulen im Klartext</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>fedprint::Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Präsentation</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Trade-off</source>
        <translation>Abwägung</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Fußabdruck</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>What If</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>← → slide     ↑ ↓ option</source>
        <translation>← → Folie     ↑ ↓ Option</translation>
    </message>
    <message>
        <source>Apply the what-ifs to the study?</source>
        <translation>Die Was-wäre-wenn-Änderungen in die Studie übernehmen?</translation>
    </message>
    <message>
        <source>Discard puts every option back as it was when the presentation began.</source>
        <translation>Verwerfen setzt jede Option auf den Stand zu Beginn der Präsentation zurück.</translation>
    </message>
    <message>
        <source>CO₂e stays at %1 %2</source>
        <translation>CO₂e bleibt bei %1 %2</translation>
    </message>
    <message>
        <source>CO₂e: %1 → %2 %3</source>
        <translation>CO₂e: %1 → %2 %3</translation>
    </message>
</context>
<context>
    <name>fedprint::ProjectCard</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Edit what the options share</source>
        <translation>Gemeinsames der Optionen bearbeiten</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>fedprint::RadarPage</name>
    <message>
        <source>Trust scores</source>
        <translation>Vertrauenswerte</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>Die gewählte Option</translation>
    </message>
    <message>
        <source>A second option to overlay</source>
        <translation>Eine zweite Option zum Überlagern</translation>
    </message>
    <message>
        <source>A third option to overlay</source>
        <translation>Eine dritte Option zum Überlagern</translation>
    </message>
    <message>
        <source>In plain words</source>
        <translation>Im Klartext</translation>
    </message>
    <message>
        <source>Metrics and weights</source>
        <translation>Metriken und Gewichte</translation>
    </message>
</context>
<context>
    <name>fedprint::ReadingView</name>
    <message>
        <source>How the file is read</source>
        <translation>Wie die Datei gelesen wird</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>Erste Werte</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Further columns that are read like these: %1.</source>
        <translation>Weitere Spalten, die wie diese gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>Unit of %1</source>
        <translation>Einheit von %1</translation>
    </message>
</context>
<context>
    <name>fedprint::ReportDialog</name>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Autor:</translation>
    </message>
    <message>
        <source>&amp;Date:</source>
        <translation>&amp;Datum:</translation>
    </message>
</context>
<context>
    <name>fedprint::RunPanel</name>
    <message>
        <source>Run All</source>
        <translation>Alle ausführen</translation>
    </message>
    <message>
        <source>Cancel All</source>
        <translation>Alle abbrechen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Training in the background: %1 of %2 runs done.</source>
        <translation>Training im Hintergrund: %1 von %2 Läufen fertig.</translation>
    </message>
    <message>
        <source>One run is needed.</source>
        <translation>Ein Lauf ist nötig.</translation>
    </message>
    <message>
        <source>%1 runs are needed.</source>
        <translation>%1 Läufe sind nötig.</translation>
    </message>
    <message>
        <source>That takes about %1 here.</source>
        <translation>Das dauert hier etwa %1.</translation>
    </message>
    <message>
        <source>Cancelling</source>
        <translation>Wird abgebrochen</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, noch etwa %2</translation>
    </message>
    <message>
        <source>Nothing to train. Changes to hardware or location show at once.</source>
        <translation>Nichts zu trainieren. Änderungen an Hardware oder Ort erscheinen sofort.</translation>
    </message>
</context>
<context>
    <name>fedprint::RunQueue</name>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Search for the lowest-carbon setting</source>
        <translation>Suche nach der CO₂-ärmsten Einstellung</translation>
    </message>
</context>
<context>
    <name>fedprint::ScenarioEditor</name>
    <message>
        <source>Go to the Setting</source>
        <translation>Zur Einstellung</translation>
    </message>
    <message>
        <source>Find a setting</source>
        <translation>Einstellung suchen</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Changes here reach every option.</source>
        <translation>Änderungen hier gelten für jede Option.</translation>
    </message>
    <message>
        <source>Changes here are for this option only.</source>
        <translation>Änderungen hier gelten nur für diese Option.</translation>
    </message>
    <message>
        <source>Edit the project</source>
        <translation>Projekt bearbeiten</translation>
    </message>
    <message>
        <source>Essentials</source>
        <translation>Wesentliches</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
</context>
<context>
    <name>fedprint::ScenarioList</name>
    <message>
        <source>%1 (baseline)</source>
        <translation>%1 (Referenz)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Use as &amp;Baseline</source>
        <translation>Als &amp;Referenz verwenden</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>As the project</source>
        <translation>Wie das Projekt</translation>
    </message>
    <message>
        <source>and %1 more differences</source>
        <translation>und %1 weitere Unterschiede</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>&amp;Add Option</source>
        <translation>Option &amp;hinzufügen</translation>
    </message>
    <message>
        <source>New option</source>
        <translation>Neue Option</translation>
    </message>
</context>
<context>
    <name>fedprint::ScenarioListModel</name>
    <message>
        <source>Needs attention</source>
        <translation>Bitte prüfen</translation>
    </message>
    <message>
        <source>Some cases need attention</source>
        <translation>Einige Fälle prüfen</translation>
    </message>
    <message>
        <source>%1 of %2 cases done</source>
        <translation>%1 von %2 Fällen fertig</translation>
    </message>
    <message>
        <source>Training, %1</source>
        <translation>Training, %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Out of date: run again</source>
        <translation>Veraltet: neu ausführen</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Sweep of %1 cases</source>
        <translation>Parameterstudie, %1 Fälle</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergiert</translation>
    </message>
    <message>
        <source>Target missed</source>
        <translation>Ziel verfehlt</translation>
    </message>
    <message>
        <source>Only guesses</source>
        <translation>Rät nur</translation>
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
        <translation>Clients je Runde</translation>
    </message>
    <message>
        <source>A dropped candidate shows what it had reached and emitted by then.</source>
        <translation>Ein verworfener Kandidat zeigt, was er bis dahin erreicht und emittiert hatte.</translation>
    </message>
    <message>
        <source>&amp;Export CSV…</source>
        <translation>CSV-&amp;Export…</translation>
    </message>
    <message>
        <source>Find the Lowest-Carbon Setting</source>
        <translation>CO₂-ärmste Einstellung finden</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>%v of %m candidates</source>
        <translation>%v von %m Kandidaten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Candidates are trained cheapest first, and dropped as soon as they cannot win.</source>
        <translation>Die sparsamsten Kandidaten werden zuerst trainiert; wer nicht mehr gewinnen kann, wird verworfen.</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>1, 2, 5 or 1-10</source>
        <translation>1, 2, 5 oder 1-10</translation>
    </message>
    <message>
        <source>Most &amp;rounds</source>
        <translation>Max. &amp;Runden</translation>
    </message>
    <message>
        <source>&amp;Clients per round</source>
        <translation>&amp;Clients je Runde</translation>
    </message>
    <message>
        <source>&amp;Local epochs</source>
        <translation>&amp;Lokale Epochen</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
    <message>
        <source>Local epochs</source>
        <translation>Lokale Epochen</translation>
    </message>
    <message>
        <source>A candidate may not fit in memory. Search anyway?</source>
        <translation>Ein Kandidat passt eventuell nicht in den Arbeitsspeicher. Trotzdem suchen?</translation>
    </message>
    <message>
        <source>Stopped. The best so far is %1</source>
        <translation>Gestoppt. Bisher am besten: %1</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Gestoppt.</translation>
    </message>
    <message>
        <source>The best so far is %1</source>
        <translation>Bisher am besten: %1</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Find the &amp;Lowest-Carbon Setting…</source>
        <translation>CO₂-ärmste &amp;Einstellung finden…</translation>
    </message>
    <message>
        <source>&amp;Target %1</source>
        <translation>&amp;Ziel für %1</translation>
    </message>
    <message>
        <source>&amp;Add as Option</source>
        <translation>Als Option &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Every other setting is that of the selected option, “%1”.</source>
        <translation>Alle übrigen Einstellungen stammen aus der gewählten Option „%1“.</translation>
    </message>
</context>
<context>
    <name>fedprint::SettingField</name>
    <message>
        <source>Published values</source>
        <translation>Veröffentlichte Werte</translation>
    </message>
    <message>
        <source>Use your own</source>
        <translation>Eigener Wert</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>The sweep sets this, to %1 values.</source>
        <translation>Die Parameterstudie setzt dies auf %1 Werte.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>The results still use: %1.</source>
        <translation>Die Ergebnisse nutzen weiterhin: %1.</translation>
    </message>
    <message>
        <source>%1 options have their own.</source>
        <translation>%1 Optionen haben eigene Werte.</translation>
    </message>
    <message>
        <source>%1 has its own sites.</source>
        <translation>%1 hat eigene Standorte.</translation>
    </message>
    <message>
        <source>%1 has its own: %2.</source>
        <translation>%1 hat einen eigenen Wert: %2.</translation>
    </message>
    <message>
        <source>Apply to all</source>
        <translation>Auf alle anwenden</translation>
    </message>
    <message>
        <source>Project: %1.</source>
        <translation>Projekt: %1.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>This hardware changes the assumed link speed from %1 to %2 Mbit/s.</source>
        <translation>Diese Hardware ändert die angenommene Datenrate von %1 auf %2 Mbit/s.</translation>
    </message>
    <message>
        <source>Keep %1 Mbit/s</source>
        <translation>%1 Mbit/s behalten</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Wie im Modell</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>fedprint::SettingsPage</name>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Group of clients</source>
        <translation>Client-Gruppe</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>No setting here applies.</source>
        <translation>Hier gilt keine Einstellung.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
</context>
<context>
    <name>fedprint::SiteRows</name>
    <message>
        <source>&amp;Add a Row</source>
        <translation>Zeile &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Paste a Table</source>
        <translation>Tabelle &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Import a File…</source>
        <translation>Datei &amp;importieren…</translation>
    </message>
    <message>
        <source>Copy the cells with their headings, such as Site, Country, Samples and Hardware.</source>
        <translation>Kopieren Sie die Zellen mit ihren Überschriften, etwa Site, Country, Samples und Hardware.</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>Der eingefügte Text</translation>
    </message>
    <message>
        <source>Import Sites</source>
        <translation>Standorte importieren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Samples each</source>
        <translation>Beispiele je Client</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>The first %1 rows are shown. All of them count, and the study can edit the others.</source>
        <translation>Die ersten %1 Zeilen werden gezeigt. Alle zählen, und die übrigen lassen sich in der Studie bearbeiten.</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>The sites cannot be read.</source>
        <translation>Die Standorte können nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Sites or devices in all: %1.</source>
        <translation>Standorte oder Geräte insgesamt: %1.</translation>
    </message>
</context>
<context>
    <name>fedprint::SitesView</name>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Compare with Training Alone</source>
        <translation>Mit Einzeltraining vergleichen</translation>
    </message>
    <message>
        <source>Edit Fleet…</source>
        <translation>Flotte bearbeiten…</translation>
    </message>
    <message>
        <source>Compare with training alone</source>
        <translation>Mit Einzeltraining vergleichen</translation>
    </message>
</context>
<context>
    <name>fedprint::StartPage</name>
    <message>
        <source>Back to the Open Study</source>
        <translation>Zurück zur offenen Studie</translation>
    </message>
    <message>
        <source>What will your federated training emit?</source>
        <translation>Was wird Ihr föderiertes Training emittieren?</translation>
    </message>
    <message>
        <source>Example studies</source>
        <translation>Beispielstudien</translation>
    </message>
    <message>
        <source>Or open an example</source>
        <translation>Oder ein Beispiel öffnen</translation>
    </message>
    <message>
        <source>Your recent studies</source>
        <translation>Ihre letzten Studien</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>Letzte Studien</translation>
    </message>
    <message>
        <source>Describe Your Project</source>
        <translation>Projekt beschreiben</translation>
    </message>
    <message>
        <source>Describe your model and sites, and see at once what a year of federated or pooled training emits and costs. Then simulate it, to learn how good and how trustworthy the model will be.</source>
        <translation>Beschreiben Sie Modell und Standorte und sehen Sie sofort, was ein Jahr föderiertes oder zentrales Training emittiert und kostet. Simulieren Sie es dann, um zu erfahren, wie gut und vertrauenswürdig das Modell wird.</translation>
    </message>
</context>
<context>
    <name>fedprint::StudyDocument</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Set baseline</source>
        <translation>Referenz festlegen</translation>
    </message>
    <message>
        <source>Reset to the project</source>
        <translation>Auf das Projekt zurücksetzen</translation>
    </message>
    <message>
        <source>Apply to all options</source>
        <translation>Auf alle Optionen anwenden</translation>
    </message>
    <message>
        <source>%1: someone else has just changed it.</source>
        <translation>%1: Jemand anderes hat die Datei gerade geändert.</translation>
    </message>
    <message>
        <source>Add option</source>
        <translation>Option hinzufügen</translation>
    </message>
    <message>
        <source>Remove option</source>
        <translation>Option entfernen</translation>
    </message>
</context>
<context>
    <name>fedprint::SubmitDialog</name>
    <message>
        <source>This study has nothing left to train. Add a sweep, or change a training setting.</source>
        <translation>In dieser Studie ist nichts mehr zu trainieren. Fügen Sie eine Parameterstudie hinzu oder ändern Sie eine Trainingseinstellung.</translation>
    </message>
    <message>
        <source>Runs to train: %1. They go to Slurm as a job array, and their results come back into this study.</source>
        <translation>Zu trainierende Läufe: %1. Sie gehen als Job-Array an Slurm, und die Ergebnisse fließen in diese Studie zurück.</translation>
    </message>
    <message>
        <source>A job is already training some of them; those would be trained twice.</source>
        <translation>Ein Job trainiert bereits einige davon; diese würden doppelt trainiert.</translation>
    </message>
    <message>
        <source>Train on a &amp;GPU</source>
        <translation>Auf einer &amp;GPU trainieren</translation>
    </message>
    <message>
        <source>Send to Cluster</source>
        <translation>An Cluster senden</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>&amp;Senden</translation>
    </message>
    <message>
        <source>The cluster&apos;s default</source>
        <translation>Standard des Clusters</translation>
    </message>
    <message>
        <source>One that the nodes see under the same path</source>
        <translation>Für die Knoten unter demselben Pfad sichtbar</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Shared Folder</source>
        <translation>Gemeinsamer Ordner</translation>
    </message>
    <message>
        <source>Shared &amp;folder</source>
        <translation>Gemeinsamer &amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Tasks</source>
        <translation>&amp;Tasks</translation>
    </message>
    <message>
        <source>One for each run</source>
        <translation>Einer je Lauf</translation>
    </message>
    <message>
        <source>Tasks at &amp;once</source>
        <translation>Tasks g&amp;leichzeitig</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Kein Limit</translation>
    </message>
    <message>
        <source>Co&amp;res for each</source>
        <translation>Kerne &amp;je Task</translation>
    </message>
    <message>
        <source>Time &amp;limit</source>
        <translation>&amp;Zeitlimit</translation>
    </message>
    <message>
        <source>Such as 2:00:00</source>
        <translation>Etwa 2:00:00</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>&amp;Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Such as 8G</source>
        <translation>Etwa 8G</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>&amp;Partition</translation>
    </message>
    <message>
        <source>&amp;Account</source>
        <translation>&amp;Konto</translation>
    </message>
    <message>
        <source>Ot&amp;her sbatch options</source>
        <translation>&amp;Weitere sbatch-Optionen</translation>
    </message>
    <message>
        <source>Such as --qos=long</source>
        <translation>Etwa --qos=long</translation>
    </message>
    <message>
        <source>Command to r&amp;un first</source>
        <translation>&amp;Befehl vorab</translation>
    </message>
    <message>
        <source>Such as module load cuda</source>
        <translation>Etwa module load cuda</translation>
    </message>
    <message>
        <source>Program on the &amp;nodes</source>
        <translation>Programm auf den K&amp;noten</translation>
    </message>
    <message>
        <source>The fedprint-cli beside this program</source>
        <translation>Das fedprint-cli neben diesem Programm</translation>
    </message>
</context>
<context>
    <name>fedprint::SweepDialog</name>
    <message>
        <source>Sweep: %1</source>
        <translation>Parameterstudie: %1</translation>
    </message>
    <message>
        <source>&amp;Add a Setting</source>
        <translation>Einstellung &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Three or more show how much is chance.</source>
        <translation>Drei oder mehr zeigen, wie viel Zufall ist.</translation>
    </message>
    <message>
        <source>&amp;Run Sweep</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>A&amp;pply Without Running</source>
        <translation>Nur ü&amp;bernehmen</translation>
    </message>
    <message>
        <source>Every combination of these values becomes a case. Give a list (%1) or a range (5..20 by 5).</source>
        <translation>Jede Kombination dieser Werte wird ein Fall. Geben Sie eine Liste (%1) oder einen Bereich (5..20 by 5) an.</translation>
    </message>
    <message>
        <source>This setting is already swept above.</source>
        <translation>Diese Einstellung wird oben bereits variiert.</translation>
    </message>
    <message>
        <source>That is %1 cases; a sweep can have at most %2.</source>
        <translation>Das sind %1 Fälle; eine Parameterstudie darf höchstens %2 haben.</translation>
    </message>
    <message>
        <source>Correct the marked values first.</source>
        <translation>Korrigieren Sie zuerst die markierten Werte.</translation>
    </message>
    <message>
        <source>Cases: %1.</source>
        <translation>Fälle: %1.</translation>
    </message>
    <message>
        <source>None needs training.</source>
        <translation>Keiner braucht Training.</translation>
    </message>
    <message>
        <source>Runs to train: %1.</source>
        <translation>Zu trainierende Läufe: %1.</translation>
    </message>
    <message>
        <source>Expected time: about %1.</source>
        <translation>Erwartete Dauer: etwa %1.</translation>
    </message>
    <message>
        <source>The time is known once the first has started.</source>
        <translation>Die Dauer ist bekannt, sobald der erste gestartet ist.</translation>
    </message>
    <message>
        <source>Cases that cannot be run: %1. %2</source>
        <translation>Nicht ausführbare Fälle: %1. %2</translation>
    </message>
    <message>
        <source>The sweep could not be applied.</source>
        <translation>Die Parameterstudie konnte nicht übernommen werden.</translation>
    </message>
    <message>
        <source>Change sweep</source>
        <translation>Parameterstudie ändern</translation>
    </message>
    <message>
        <source>S&amp;weep…</source>
        <translation>&amp;Parameterstudie…</translation>
    </message>
    <message>
        <source>Repeat&amp;s of each combination</source>
        <translation>&amp;Wiederholungen je Kombination</translation>
    </message>
    <message>
        <source>%1 has no effect with this option&apos;s other settings.</source>
        <translation>%1 hat bei den übrigen Einstellungen dieser Option keine Wirkung.</translation>
    </message>
    <message>
        <source>Try several values of any setting, each repeated if you wish</source>
        <translation>Mehrere Werte einer beliebigen Einstellung prüfen, auf Wunsch mit Wiederholungen</translation>
    </message>
</context>
<context>
    <name>fedprint::SweepView</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
    <message>
        <source>CO₂e per point gained</source>
        <translation>CO₂e je gewonnenem Punkt</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kenngröße</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>Carbon Cost</source>
        <translation>CO₂-Kosten</translation>
    </message>
    <message>
        <source>Edit Sweep…</source>
        <translation>Parameterstudie bearbeiten…</translation>
    </message>
    <message>
        <source>%1: across</source>
        <translation>%1: x-Achse</translation>
    </message>
    <message>
        <source>%1: rows</source>
        <translation>%1: Zeilen</translation>
    </message>
    <message>
        <source>%1: lines</source>
        <translation>%1: Linien</translation>
    </message>
    <message>
        <source>%1: compared</source>
        <translation>%1: verglichen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>Verschlechterung</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
</context>
<context>
    <name>fedprint::TableModel</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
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
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Accuracy SD</source>
        <translation>Genauigkeit SD</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>CO₂e</source>
        <translation>CO₂e</translation>
    </message>
    <message>
        <source>CO₂e SD</source>
        <translation>CO₂e SD</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Embodied</source>
        <translation>Graue Emissionen</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>Vergeblich</translation>
    </message>
    <message>
        <source>Carbon Cost</source>
        <translation>CO₂-Kosten</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Trust coverage</source>
        <translation>Vertrauensabdeckung</translation>
    </message>
    <message>
        <source>On the front</source>
        <translation>Auf der Front</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Bilanzgrenze</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>Extrapoliert</translation>
    </message>
    <message>
        <source>No update</source>
        <translation>Kein Update</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Diverged</source>
        <translation>Divergiert</translation>
    </message>
    <message>
        <source>Target not reached</source>
        <translation>Ziel nicht erreicht</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Server: %1</source>
        <translation>Server: %1</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Score SD</source>
        <translation>Qualität SD</translation>
    </message>
    <message>
        <source>Trivial answer</source>
        <translation>Triviale Antwort</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Läufe pro Jahr</translation>
    </message>
    <message>
        <source>Known part of cost</source>
        <translation>Bekannter Kostenanteil</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Energy without overhead</source>
        <translation>Energie ohne Aufschlag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Trust, measured</source>
        <translation>Vertrauen, gemessen</translation>
    </message>
    <message>
        <source>Trust, by design</source>
        <translation>Vertrauen, laut Entwurf</translation>
    </message>
    <message>
        <source>Trust, declared</source>
        <translation>Vertrauen, angegeben</translation>
    </message>
    <message>
        <source>Share of trust untested</source>
        <translation>Vertrauen, Anteil ungetestet</translation>
    </message>
    <message>
        <source>Trust on shared metrics</source>
        <translation>Vertrauen, nur Gemeinsames</translation>
    </message>
    <message>
        <source>Trust weights</source>
        <translation>Vertrauensgewichte</translation>
    </message>
    <message>
        <source>Building overhead (PUE)</source>
        <translation>Gebäudeaufschlag (PUE)</translation>
    </message>
    <message>
        <source>Uploaded</source>
        <translation>Hochgeladen</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Heruntergeladen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>GB</source>
        <translation>GB</translation>
    </message>
    <message>
        <source>a run</source>
        <translation>je Lauf</translation>
    </message>
    <message>
        <source>Idle and testing</source>
        <translation>Leerlauf und Tests</translation>
    </message>
    <message>
        <source>Pooled passes priced</source>
        <translation>Berechnete zentrale Durchläufe</translation>
    </message>
</context>
<context>
    <name>fedprint::TableView</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>The table cannot be made.</source>
        <translation>Die Tabelle kann nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Making the table…</source>
        <translation>Tabelle wird erstellt…</translation>
    </message>
    <message>
        <source>Nothing here yet: run an option.</source>
        <translation>Noch leer: Führen Sie eine Option aus.</translation>
    </message>
</context>
<context>
    <name>fedprint::Text</name>
    <message>
        <source>%1: must be hardware or locations.</source>
        <translation>%1: muss hardware oder locations sein.</translation>
    </message>
    <message>
        <source>--set: needs --add NAME.</source>
        <translation>--set: erfordert --add NAME.</translation>
    </message>
    <message>
        <source>Chips read: %1.</source>
        <translation>Gelesene Chips: %1.</translation>
    </message>
    <message>
        <source>Runs still missing: %1 of %2.</source>
        <translation>Noch fehlende Läufe: %1 von %2.</translation>
    </message>
    <message>
        <source>The first belongs to %1.</source>
        <translation>Der erste gehört zu %1.</translation>
    </message>
    <message>
        <source>Sent as Slurm job %1; tasks: %2. fedprint-cli job status, given this folder, follows it.</source>
        <translation>Als Slurm-Job %1 gesendet; Tasks: %2. fedprint-cli job status mit diesem Ordner verfolgt ihn.</translation>
    </message>
    <message>
        <source>job: the action must be one of %1, not &quot;%2&quot;.</source>
        <translation>job: Die Aktion muss eine von %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>job %1: name the job&apos;s folder. fedprint-cli job list shows them.</source>
        <translation>job %1: Geben Sie den Ordner des Jobs an. fedprint-cli job list zeigt die Ordner.</translation>
    </message>
    <message>
        <source>Tasks sent again: %1.</source>
        <translation>Erneut gesendete Tasks: %1.</translation>
    </message>
    <message>
        <source>A table of %1 features.</source>
        <translation>Eine Tabelle mit %1 Merkmalen.</translation>
    </message>
    <message>
        <source>Grey images.</source>
        <translation>Graustufenbilder.</translation>
    </message>
    <message>
        <source>Colour images.</source>
        <translation>Farbbilder.</translation>
    </message>
    <message>
        <source>Natural clients: %1.</source>
        <translation>Natürliche Clients: %1.</translation>
    </message>
    <message>
        <source>datasets: &quot;%1&quot; is not list, get, remove or check.</source>
        <translation>datasets: „%1“ ist nicht list, get, remove oder check.</translation>
    </message>
    <message>
        <source>datasets %1: a name is missing.</source>
        <translation>datasets %1: Ein Name fehlt.</translation>
    </message>
    <message>
        <source>--%1: must be one of %2, not &quot;%3&quot;.</source>
        <translation>--%1: muss eines von %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>--series: nothing is named &quot;%1&quot;. There are: %2.</source>
        <translation>--series: Nichts heißt „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>--time: %1 holds no times.</source>
        <translation>--time: %1 enthält keine Zeiten.</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; with the file&apos;s times and %2. --set changes these.</source>
        <translation>„%1“ mit den Zeiten der Datei und %2 hinzugefügt. --set ändert dies.</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; with modelled times and %2. --set changes these.</source>
        <translation>„%1“ mit modellierten Zeiten und %2 hinzugefügt. --set ändert dies.</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 has several zones. Choose one with --series.</source>
        <translation>%1 hat mehrere Zonen. Wählen Sie eine mit --series.</translation>
    </message>
    <message>
        <source>Used &quot;%1&quot;.</source>
        <translation>„%1“ verwendet.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Paste the token and press Enter. It is not shown.</source>
        <translation>Fügen Sie das Token ein und drücken Sie die Eingabetaste. Es wird nicht angezeigt.</translation>
    </message>
    <message>
        <source>Standard input holds no token.</source>
        <translation>Die Standardeingabe enthält kein Token.</translation>
    </message>
    <message>
        <source>%1 Give the token with --token-stdin.</source>
        <translation>%1 Übergeben Sie das Token mit --token-stdin.</translation>
    </message>
    <message>
        <source>token: the action must be store, forget or status.</source>
        <translation>token: Die Aktion muss store, forget oder status sein.</translation>
    </message>
    <message>
        <source>%1 Nothing is stored; use intensity --token-stdin.</source>
        <translation>%1 Nichts wurde gespeichert; verwenden Sie intensity --token-stdin.</translation>
    </message>
    <message>
        <source>The keychain holds a token.</source>
        <translation>Der Schlüsselbund enthält ein Token.</translation>
    </message>
    <message>
        <source>%1: there is no such command. There are: %2.</source>
        <translation>%1: Diesen Befehl gibt es nicht. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>--seconds: must be above 0 and at most 600.</source>
        <translation>--seconds: muss über 0 liegen und darf höchstens 600 sein.</translation>
    </message>
    <message>
        <source>Measuring %1. Keep the computer otherwise idle.</source>
        <translation>%1 wird gemessen. Belasten Sie den Computer dabei nicht anderweitig.</translation>
    </message>
    <message>
        <source>It is in your catalogue as &quot;%1&quot;.</source>
        <translation>Er steht als „%1“ in Ihrem Katalog.</translation>
    </message>
    <message>
        <source>The paper names no optimiser. Assumed: Adam, at 0.001 for the head alone and at the paper&apos;s 5.5e-5 for full fine-tuning. fedavg_all is the paper&apos;s formula, which counts absent clients at the old weights.</source>
        <translation>Der Artikel nennt keinen Optimierer. Angenommen: Adam, mit 0.001 für den Kopf allein und mit den 5.5e-5 des Artikels für volles Fine-Tuning. fedavg_all ist die Formel des Artikels, die abwesende Clients mit den alten Gewichten zählt.</translation>
    </message>
    <message>
        <source>%1: there is no such paper. There are: %2.</source>
        <translation>%1: Diesen Artikel gibt es nicht. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Its results could not be saved.</source>
        <translation>Die Ergebnisse konnten nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>--sweep: a search has its own axes: --clients-per-round, --local-epochs and --strategies.</source>
        <translation>--sweep: Eine Suche hat eigene Achsen: --clients-per-round, --local-epochs und --strategies.</translation>
    </message>
    <message>
        <source>%1: cannot be written: its folder does not exist.</source>
        <translation>%1: kann nicht geschrieben werden: Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>%1: its sweep has %2 cases, and the limit is %3.</source>
        <translation>%1: Die Parameterstudie hat %2 Fälle, das Limit ist %3.</translation>
    </message>
    <message>
        <source>--device: must be cpu or cuda, not &quot;%1&quot;.</source>
        <translation>--device: muss cpu oder cuda sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1: someone else changed it meanwhile, so it was left alone and this version was saved as %2. fedprint-cli merge brings their runs together.</source>
        <translation>%1: wurde inzwischen von jemand anderem geändert und blieb daher unberührt; diese Version wurde als %2 gespeichert. fedprint-cli merge führt die Läufe zusammen.</translation>
    </message>
    <message>
        <source>--site: must be clients, server or a group from 1 to %1, not &quot;%2&quot;.</source>
        <translation>--site: muss clients, server oder eine Gruppe von 1 bis %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>--%1 needs a study: give --into or --save.</source>
        <translation>--%1 braucht eine Studie: Geben Sie --into oder --save an.</translation>
    </message>
    <message>
        <source>An example cannot be changed: give --save.</source>
        <translation>Ein Beispiel lässt sich nicht ändern: Geben Sie --save an.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>--%1: must be a number, not &quot;%2&quot;.</source>
        <translation>--%1: muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
    <message>
        <source>Interrupted. The same command goes on from where this one stopped.</source>
        <translation>Unterbrochen. Derselbe Befehl setzt an dieser Stelle fort.</translation>
    </message>
    <message>
        <source>cache: the action must be list or clear, not &quot;%1&quot;.</source>
        <translation>cache: Die Aktion muss list oder clear sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1: some of its files cannot be removed.</source>
        <translation>%1: Einige Dateien darin lassen sich nicht entfernen.</translation>
    </message>
    <message>
        <source>--table: must be changes or effect, not &quot;%1&quot;.</source>
        <translation>--table: muss changes oder effect sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>The study&apos;s figures are those of today&apos;s catalogue.</source>
        <translation>Die Werte der Studie entsprechen dem aktuellen Katalog.</translation>
    </message>
    <message>
        <source>The lower bound must be below the upper bound.</source>
        <translation>Die Untergrenze muss unter der Obergrenze liegen.</translation>
    </message>
    <message>
        <source>Ranges and verdicts</source>
        <translation>Spannen und Urteile</translation>
    </message>
    <message>
        <source>Bills by site</source>
        <translation>Bilanzen nach Standort</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>Inputs and sources</source>
        <translation>Eingaben und Quellen</translation>
    </message>
    <message>
        <source>Break-even points</source>
        <translation>Break-even-Punkte</translation>
    </message>
    <message>
        <source>Sensitivity to inputs</source>
        <translation>Sensitivität der Eingaben</translation>
    </message>
    <message>
        <source>Savings</source>
        <translation>Einsparungen</translation>
    </message>
    <message>
        <source>Start times</source>
        <translation>Startzeiten</translation>
    </message>
    <message>
        <source>Software Carbon Intensity</source>
        <translation>Software Carbon Intensity</translation>
    </message>
    <message>
        <source>Everyday equivalents</source>
        <translation>Alltagsvergleiche</translation>
    </message>
    <message>
        <source>%1, federated</source>
        <translation>%1, föderiert</translation>
    </message>
    <message>
        <source>%1, centralised</source>
        <translation>%1, zentral</translation>
    </message>
    <message>
        <source>%1, each site alone</source>
        <translation>%1, jeder Standort allein</translation>
    </message>
    <message>
        <source>training.source: an imported or published run cannot be repeated in another mode. Choose simulate or estimate.</source>
        <translation>training.source: Ein importierter oder veröffentlichter Lauf lässt sich nicht in einem anderen Modus wiederholen. Wählen Sie simulate oder estimate.</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number from %3 to %4.</source>
        <translation>%1: „%2“ ist keine Zahl von %3 bis %4.</translation>
    </message>
    <message>
        <source>Grid intensity (g/kWh)</source>
        <translation>Netzintensität (g/kWh)</translation>
    </message>
    <message>
        <source>PUE</source>
        <translation>PUE</translation>
    </message>
    <message>
        <source>%1: an entry has no such figure. It has: %2.</source>
        <translation>%1: Ein Eintrag hat keinen solchen Wert. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>grid_g_per_kwh: a location needs a grid intensity.</source>
        <translation>grid_g_per_kwh: Ein Ort braucht eine Netzintensität.</translation>
    </message>
    <message>
        <source>kind: must be phone, board, laptop, cpu or gpu.</source>
        <translation>kind: muss phone, board, laptop, cpu oder gpu sein.</translation>
    </message>
    <message>
        <source>Your catalogue %1 cannot be read: %2</source>
        <translation>Ihr Katalog %1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>name: an entry needs a name.</source>
        <translation>name: Ein Eintrag braucht einen Namen.</translation>
    </message>
    <message>
        <source>power_w: a device needs a power above 0 W.</source>
        <translation>power_w: Ein Gerät braucht eine Leistung über 0 W.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of your own entries.</source>
        <translation>„%1“ ist keiner Ihrer eigenen Einträge.</translation>
    </message>
    <message>
        <source>%1: the scenario does not sweep this setting.</source>
        <translation>%1: Das Szenario variiert diese Einstellung nicht.</translation>
    </message>
    <message>
        <source>%1: write an option for sbatch as one word, such as --qos=long.</source>
        <translation>%1: Schreiben Sie eine Option für sbatch als ein Wort, etwa --qos=long.</translation>
    </message>
    <message>
        <source>Name a folder that the cluster&apos;s nodes share with this computer.</source>
        <translation>Geben Sie einen Ordner an, den die Knoten des Clusters mit diesem Computer teilen.</translation>
    </message>
    <message>
        <source>%1 The job may have started, so it is kept in %2. Resubmit it if its tasks show as failed.</source>
        <translation>%1 Der Job ist möglicherweise gestartet und bleibt daher in %2. Senden Sie ihn erneut, falls seine Tasks als fehlgeschlagen erscheinen.</translation>
    </message>
    <message>
        <source>The study has nothing to train, so no job was sent.</source>
        <translation>In der Studie ist nichts zu trainieren, daher wurde kein Job gesendet.</translation>
    </message>
    <message>
        <source>%1: is not a job&apos;s folder, or cannot be reached: it has no job.json.</source>
        <translation>%1: ist kein Job-Ordner oder nicht erreichbar: job.json fehlt.</translation>
    </message>
    <message>
        <source>%1: this job was sent by a newer Fedprint.</source>
        <translation>%1: Dieser Job wurde von einem neueren Fedprint gesendet.</translation>
    </message>
    <message>
        <source>%1: its job.json is damaged.</source>
        <translation>%1: job.json ist beschädigt.</translation>
    </message>
    <message>
        <source>%1: another program is resubmitting this job, or its folder cannot be written.</source>
        <translation>%1: Ein anderes Programm sendet diesen Job gerade erneut, oder sein Ordner ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>--shard: must be I/N, with I from 1 to N and N at most %1, not &quot;%2&quot;.</source>
        <translation>--shard: muss I/N sein, mit I von 1 bis N und N höchstens %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1: is part of another study: the two have no run in common.</source>
        <translation>%1: gehört zu einer anderen Studie: Beide haben keinen Lauf gemeinsam.</translation>
    </message>
    <message>
        <source>Files whose scenarios differ, so that only their runs were taken: %1 (the first is %2).</source>
        <translation>Dateien mit abweichenden Szenarien, aus denen nur die Läufe übernommen wurden: %1 (die erste ist %2).</translation>
    </message>
    <message>
        <source>Runs left out because no scenario asks for them: %1.</source>
        <translation>Ausgelassene Läufe, die kein Szenario benötigt: %1.</translation>
    </message>
    <message>
        <source>Runs found twice with different numbers, as another processor or version may give: %1. The first of each was kept.</source>
        <translation>Doppelte Läufe mit abweichenden Zahlen, etwa durch einen anderen Prozessor oder eine andere Version: %1. Der jeweils erste wurde behalten.</translation>
    </message>
    <message>
        <source>%1 gave no answer.</source>
        <translation>%1 hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>%1: Slurm cannot write logs to a path with a backslash.</source>
        <translation>%1: Slurm kann keine Protokolle in einen Pfad mit Backslash schreiben.</translation>
    </message>
    <message>
        <source>the server sent far more than the file should hold</source>
        <translation>der Server hat weit mehr gesendet, als die Datei enthalten sollte</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2)</source>
        <translation>%1 kann nicht geschrieben werden (%2)</translation>
    </message>
    <message>
        <source>its checksum is not the published one, so it was discarded</source>
        <translation>die Prüfsumme weicht von der veröffentlichten ab, daher wurde die Datei verworfen</translation>
    </message>
    <message>
        <source>%1 could not be downloaded: %2.</source>
        <translation>%1 konnte nicht heruntergeladen werden: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be written.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Another copy of Fedprint is working on %1.</source>
        <translation>Eine andere Instanz von Fedprint arbeitet an %1.</translation>
    </message>
    <message>
        <source>%1 is not a safetensors file of ResNet-18.</source>
        <translation>%1 ist keine safetensors-Datei von ResNet-18.</translation>
    </message>
    <message>
        <source>it ends too soon</source>
        <translation>sie endet zu früh</translation>
    </message>
    <message>
        <source>These are not the weights of %1, so results will differ.</source>
        <translation>Dies sind nicht die Gewichte von %1; die Ergebnisse werden daher abweichen.</translation>
    </message>
    <message>
        <source>The copy holds %1 samples; the published set has %2.</source>
        <translation>Die Kopie enthält %1 Beispiele, der veröffentlichte Datensatz %2.</translation>
    </message>
    <message>
        <source>%1 is not published as files to download. Prepare it with its own scripts, then give the folder: fedprint-cli datasets get %1 --from FOLDER</source>
        <translation>%1 wird nicht zum Herunterladen angeboten. Bereiten Sie den Datensatz mit seinen Skripten vor und geben Sie dann den Ordner an: fedprint-cli datasets get %1 --from ORDNER</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %2.</source>
        <translation>%1 kann nicht entfernt werden: %2.</translation>
    </message>
    <message>
        <source>%1 images, %2 classes</source>
        <translation>%1 Bilder, %2 Klassen</translation>
    </message>
    <message>
        <source>ImageNet weights</source>
        <translation>ImageNet-Gewichte</translation>
    </message>
    <message>
        <source>Pre-trained ResNet-18</source>
        <translation>Vortrainiertes ResNet-18</translation>
    </message>
    <message>
        <source>%1: the store has no such item. There are: %2.</source>
        <translation>%1: Die Ablage hat keinen solchen Eintrag. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>%1 samples, %2 classes; estimates only</source>
        <translation>%1 Beispiele, %2 Klassen; nur Schätzungen</translation>
    </message>
    <message>
        <source>%1 samples, %2 classes</source>
        <translation>%1 Beispiele, %2 Klassen</translation>
    </message>
    <message>
        <source>None (from scratch)</source>
        <translation>Keine (von Grund auf)</translation>
    </message>
    <message>
        <source>Give a country or its code.</source>
        <translation>Geben Sie ein Land oder seinen Code an.</translation>
    </message>
    <message>
        <source>The catalogue has no power for &quot;%1&quot;. Give its power.</source>
        <translation>Der Katalog hat keine Leistung für „%1“. Geben Sie die Leistung an.</translation>
    </message>
    <message>
        <source>Correct it, or give its power.</source>
        <translation>Korrigieren Sie den Eintrag oder geben Sie die Leistung an.</translation>
    </message>
    <message>
        <source>%1 lists %2 sites, and a fleet can have %3 groups. Merge like sites into one row with a count.</source>
        <translation>%1 enthält %2 Standorte, eine Flotte kann aber nur %3 Gruppen haben. Fassen Sie gleichartige Standorte in einer Zeile mit Anzahl zusammen.</translation>
    </message>
    <message>
        <source>%1 lists no clients: every count or share is 0.</source>
        <translation>%1 enthält keine Clients: Alle Anzahlen oder Anteile sind 0.</translation>
    </message>
    <message>
        <source>The trial run ended before it could be timed.</source>
        <translation>Der Probelauf endete, bevor seine Zeit gemessen werden konnte.</translation>
    </message>
    <message>
        <source>The power of &quot;%1&quot; cannot be read, and is not in the catalogue.</source>
        <translation>Die Leistung von „%1“ ist nicht auslesbar und steht nicht im Katalog.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a location in the catalogue.</source>
        <translation>„%1“ ist kein Ort im Katalog.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Idle power</source>
        <translation>Leerlaufleistung</translation>
    </message>
    <message>
        <source>Training speed</source>
        <translation>Trainingstempo</translation>
    </message>
    <message>
        <source>Overhead of a step</source>
        <translation>Overhead eines Schritts</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Link speed</source>
        <translation>Datenrate</translation>
    </message>
    <message>
        <source>Time for a sample (%1, %2 px)</source>
        <translation>Zeit je Beispiel (%1, %2 px)</translation>
    </message>
    <message>
        <source>Grid intensity</source>
        <translation>Netzintensität</translation>
    </message>
    <message>
        <source>Intensity at %1:00 UTC</source>
        <translation>Intensität um %1:00 UTC</translation>
    </message>
    <message>
        <source>× the mean</source>
        <translation>× Mittelwert</translation>
    </message>
    <message>
        <source>%1: cannot be written.</source>
        <translation>%1: kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1, %2 clients, %3</source>
        <translation>%1, %2 Clients, %3</translation>
    </message>
    <message>
        <source>%1 on %2, %3, seed %4</source>
        <translation>%1 auf %2, %3, Seed %4</translation>
    </message>
    <message>
        <source>--limit: must be a size such as 500MB or 20GB, up to 1000TB, not &quot;%1&quot;.</source>
        <translation>--limit: muss eine Größe wie 500MB oder 20GB sein, bis 1000TB, nicht „%1“.</translation>
    </message>
    <message>
        <source>Federated</source>
        <translation>Föderiert</translation>
    </message>
    <message>
        <source>Centralised</source>
        <translation>Zentral</translation>
    </message>
    <message>
        <source>Each site alone</source>
        <translation>Jeder Standort allein</translation>
    </message>
    <message>
        <source>%1: a sweep needs at least one value.</source>
        <translation>%1: Eine Parameterstudie braucht mindestens einen Wert.</translation>
    </message>
    <message>
        <source>%1: is given twice.</source>
        <translation>%1: ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>it is damaged, or is another kind of file: %1</source>
        <translation>die Datei ist beschädigt oder von anderer Art: %1</translation>
    </message>
    <message>
        <source>its nesting is deeper than the limit of %1 levels.</source>
        <translation>die Verschachtelung überschreitet das Limit von %1 Ebenen.</translation>
    </message>
    <message>
        <source>%1: this is a folder, not a file.</source>
        <translation>%1: Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2.</source>
        <translation>%1: kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1: is larger than the limit of %2 MB.</source>
        <translation>%1: überschreitet das Limit von %2 MB.</translation>
    </message>
    <message>
        <source>%1: the folder cannot be created: %2.</source>
        <translation>%1: Der Ordner kann nicht angelegt werden: %2.</translation>
    </message>
    <message>
        <source>it must be a map of fields.</source>
        <translation>es muss eine Zuordnung von Feldern sein.</translation>
    </message>
    <message>
        <source>%1: there is no such field.</source>
        <translation>%1: Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>%1: must be a list.</source>
        <translation>%1: muss eine Liste sein.</translation>
    </message>
    <message>
        <source>%1: must be a whole number below %2.</source>
        <translation>%1: muss eine ganze Zahl unter %2 sein.</translation>
    </message>
    <message>
        <source>%1: is swept twice.</source>
        <translation>%1: wird doppelt variiert.</translation>
    </message>
    <message>
        <source>%1: is damaged: %2</source>
        <translation>%1: ist beschädigt: %2</translation>
    </message>
    <message>
        <source>this is not a Fedprint study.</source>
        <translation>dies ist keine Fedprint-Studie.</translation>
    </message>
    <message>
        <source>version: must be a whole number from 1.</source>
        <translation>version: muss eine ganze Zahl ab 1 sein.</translation>
    </message>
    <message>
        <source>its format version is %1, and this Fedprint reads up to version %2. Open it with a newer Fedprint.</source>
        <translation>die Formatversion ist %1, dieses Fedprint liest aber nur bis Version %2. Öffnen Sie die Datei mit einem neueren Fedprint.</translation>
    </message>
    <message>
        <source>trace %1</source>
        <translation>Verlauf %1</translation>
    </message>
    <message>
        <source>scenario %1</source>
        <translation>Szenario %1</translation>
    </message>
    <message>
        <source>scenarios: a study needs at least one.</source>
        <translation>scenarios: Eine Studie braucht mindestens eines.</translation>
    </message>
    <message>
        <source>scenarios: together they have %1 cases, and the limit for a study is %2.</source>
        <translation>scenarios: Zusammen haben sie %1 Fälle, das Limit je Studie ist %2.</translation>
    </message>
    <message>
        <source>The study is larger than the limit of %1 MB. Remove some of its scenarios.</source>
        <translation>Die Studie überschreitet das Limit von %1 MB. Entfernen Sie einige Szenarien.</translation>
    </message>
    <message>
        <source>the file is empty.</source>
        <translation>die Datei ist leer.</translation>
    </message>
    <message>
        <source>this is not a Fedprint study, or it is damaged: %1</source>
        <translation>dies ist keine Fedprint-Studie, oder sie ist beschädigt: %1</translation>
    </message>
    <message>
        <source>%1: there is no such example. There are: %2.</source>
        <translation>%1: Dieses Beispiel gibt es nicht. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>%1: write a range as 1..10 or 0.2..1 by 0.2, rising by at least one step.</source>
        <translation>%1: Schreiben Sie einen Bereich als 1..10 oder 0.2..1 by 0.2, um mindestens einen Schritt steigend.</translation>
    </message>
    <message>
        <source>%1: a sweep can have at most %2 cases.</source>
        <translation>%1: Eine Parameterstudie darf höchstens %2 Fälle haben.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Föderation</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Data centre</source>
        <translation>Rechenzentrum</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Accounting</source>
        <translation>Bilanzierung</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>Trust metrics</source>
        <translation>Vertrauensmetriken</translation>
    </message>
    <message>
        <source>Trust pillars</source>
        <translation>Vertrauenssäulen</translation>
    </message>
    <message>
        <source>--table: must be one of %1, not &quot;%2&quot;.</source>
        <translation>--table: muss eines von %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>A comparison needs two scenarios, or a sweep.</source>
        <translation>Ein Vergleich braucht zwei Szenarien oder eine Parameterstudie.</translation>
    </message>
    <message>
        <source>No scenario is named &quot;%1&quot;. There are: %2.</source>
        <translation>Kein Szenario heißt „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>Server grid</source>
        <translation>Server-Stromnetz</translation>
    </message>
    <message>
        <source>Network energy</source>
        <translation>Netzwerkenergie</translation>
    </message>
    <message>
        <source>Model size</source>
        <translation>Modellgröße</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>training run</source>
        <translation>Trainingslauf</translation>
    </message>
    <message>
        <source>smartphone charges</source>
        <translation>Smartphone-Ladungen</translation>
    </message>
    <message>
        <source>km in a petrol car</source>
        <translation>km mit einem Benziner</translation>
    </message>
    <message>
        <source>years of an urban tree&apos;s uptake</source>
        <translation>Jahre CO₂-Aufnahme eines Stadtbaums</translation>
    </message>
    <message>
        <source>years of driving a petrol car</source>
        <translation>Jahre Fahren mit einem Benziner</translation>
    </message>
    <message>
        <source>sweep: it can have at most %1 cases.</source>
        <translation>sweep: darf höchstens %1 Fälle haben.</translation>
    </message>
    <message>
        <source>Move the server to %1</source>
        <translation>Server nach %1 verlegen</translation>
    </message>
    <message>
        <source>Use %1 for the server</source>
        <translation>%1 für den Server verwenden</translation>
    </message>
    <message>
        <source>Use %1 in place of %2</source>
        <translation>%1 statt %2 verwenden</translation>
    </message>
    <message>
        <source>Start at %1:00 UTC</source>
        <translation>Um %1:00 UTC starten</translation>
    </message>
    <message>
        <source>Retrain half as often</source>
        <translation>Halb so oft neu trainieren</translation>
    </message>
    <message>
        <source>Favour low-carbon clients</source>
        <translation>CO₂-arme Clients bevorzugen</translation>
    </message>
    <message>
        <source>training.source: a search trains its candidates, so it needs a simulated scenario.</source>
        <translation>training.source: Eine Suche trainiert ihre Kandidaten und braucht daher ein simuliertes Szenario.</translation>
    </message>
    <message>
        <source>training.mode: a search needs a federated scenario.</source>
        <translation>training.mode: Eine Suche braucht ein föderiertes Szenario.</translation>
    </message>
    <message>
        <source>A search needs at least one number of clients per round, one number of local epochs and one strategy.</source>
        <translation>Eine Suche braucht mindestens eine Anzahl Clients je Runde, eine Anzahl lokaler Epochen und eine Strategie.</translation>
    </message>
    <message>
        <source>A search takes at most %1 candidates.</source>
        <translation>Eine Suche erlaubt höchstens %1 Kandidaten.</translation>
    </message>
    <message>
        <source>Clients per round must be from 1 to training.clients, which is %1, not %2.</source>
        <translation>Clients je Runde muss zwischen 1 und training.clients (%1) liegen, nicht bei %2.</translation>
    </message>
    <message>
        <source>Power, %1</source>
        <translation>Leistung, %1</translation>
    </message>
    <message>
        <source>Idle power, %1</source>
        <translation>Leerlaufleistung, %1</translation>
    </message>
    <message>
        <source>Training time, %1</source>
        <translation>Trainingszeit, %1</translation>
    </message>
    <message>
        <source>Link speed, %1</source>
        <translation>Datenrate, %1</translation>
    </message>
    <message>
        <source>Grid, %1</source>
        <translation>Stromnetz, %1</translation>
    </message>
    <message>
        <source>Embodied carbon, %1</source>
        <translation>Graue Emissionen, %1</translation>
    </message>
    <message>
        <source>Lifetime, %1</source>
        <translation>Lebensdauer, %1</translation>
    </message>
    <message>
        <source>Router power</source>
        <translation>Routerleistung</translation>
    </message>
    <message>
        <source>%1 is not a text table. Save it as CSV.</source>
        <translation>%1 ist keine Texttabelle. Speichern Sie die Datei als CSV.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>%1, row %2: a quotation mark is never closed. The file may be cut short.</source>
        <translation>%1, Zeile %2: Ein Anführungszeichen wird nicht geschlossen. Die Datei ist möglicherweise unvollständig.</translation>
    </message>
    <message>
        <source>%1, row %2 has %3 cells, but the header has %4. A cell that holds the separator, such as a decimal comma, must be in quotation marks.</source>
        <translation>%1, Zeile %2 hat %3 Zellen, die Kopfzeile aber %4. Eine Zelle, die das Trennzeichen enthält, etwa ein Dezimalkomma, muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 überschreitet das Limit von %2 MB.</translation>
    </message>
    <message>
        <source>%1 has no column &quot;%2&quot;. Its columns are: %3.</source>
        <translation>%1 hat keine Spalte „%2“. Die Spalten sind: %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number.</source>
        <translation>%1: „%2“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; could mean %3 or %4. Write it without a thousands separator, or with one more decimal place.</source>
        <translation>%1: „%2“ kann %3 oder %4 bedeuten. Schreiben Sie die Zahl ohne Tausendertrennzeichen oder mit einer weiteren Nachkommastelle.</translation>
    </message>
    <message>
        <source>%1: a number is missing.</source>
        <translation>%1: Eine Zahl fehlt.</translation>
    </message>
    <message>
        <source>%1, row %2, column &quot;%3&quot;</source>
        <translation>%1, Zeile %2, Spalte „%3“</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1, Zeile %2, Spalte %3</translation>
    </message>
    <message>
        <source>Without estimate.flops_per_sample, 6 FLOPs a parameter are assumed.</source>
        <translation>Ohne estimate.flops_per_sample werden 6 FLOPs je Parameter angenommen.</translation>
    </message>
    <message>
        <source>time used × embodied carbon ÷ lifetime</source>
        <translation>Nutzungszeit × graue Emissionen ÷ Lebensdauer</translation>
    </message>
    <message>
        <source>Embodied carbon</source>
        <translation>Graue Emissionen</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Tageszeit</translation>
    </message>
    <message>
        <source>data moved × energy per GB × grid intensity</source>
        <translation>Datenmenge × Energie je GB × Netzintensität</translation>
    </message>
    <message>
        <source>Energy per GB</source>
        <translation>Energie je GB</translation>
    </message>
    <message>
        <source>data moved ÷ link speed × router power × grid intensity</source>
        <translation>Datenmenge ÷ Datenrate × Routerleistung × Netzintensität</translation>
    </message>
    <message>
        <source>Sustained speed</source>
        <translation>Dauerrechenleistung</translation>
    </message>
    <message>
        <source>Time per round</source>
        <translation>Zeit je Runde</translation>
    </message>
    <message>
        <source>Time per sample</source>
        <translation>Zeit je Beispiel</translation>
    </message>
    <message>
        <source>Recorded round times</source>
        <translation>Aufgezeichnete Rundenzeiten</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>Trainingszeit</translation>
    </message>
    <message>
        <source>Work per sample</source>
        <translation>Aufwand je Beispiel</translation>
    </message>
    <message>
        <source>Overhead per step</source>
        <translation>Overhead je Schritt</translation>
    </message>
    <message>
        <source>The power of %1 is an assumption.</source>
        <translation>Die Leistung von %1 ist eine Annahme.</translation>
    </message>
    <message>
        <source>The speed of %1 is an assumption: enter a time per sample if you have one.</source>
        <translation>Das Tempo von %1 ist eine Annahme: Geben Sie eine Zeit je Beispiel ein, falls bekannt.</translation>
    </message>
    <message>
        <source>The embodied carbon of %1 is unknown and left out.</source>
        <translation>Die grauen Emissionen von %1 sind unbekannt und nicht enthalten.</translation>
    </message>
    <message>
        <source>No hourly profile, so the yearly mean: %1.</source>
        <translation>Kein Stundenprofil, daher das Jahresmittel: %1.</translation>
    </message>
    <message>
        <source>round_seconds fixes a round&apos;s time, which makes extra epochs and larger clients free: prefer seconds_per_sample.</source>
        <translation>round_seconds legt die Rundenzeit fest, wodurch zusätzliche Epochen und größere Clients nichts kosten: Verwenden Sie besser seconds_per_sample.</translation>
    </message>
    <message>
        <source>Your own timing does not grow with the extrapolated model: only its transfers do.</source>
        <translation>Ihre eigene Zeitangabe wächst nicht mit dem extrapolierten Modell, nur dessen Übertragungen.</translation>
    </message>
    <message>
        <source>The network is left out.</source>
        <translation>Das Netzwerk ist nicht enthalten.</translation>
    </message>
    <message>
        <source>The size of the raw data is unknown, so its upload is left out: set network.raw_data_gb.</source>
        <translation>Die Größe der Rohdaten ist unbekannt, daher fehlt ihr Upload: Setzen Sie network.raw_data_gb.</translation>
    </message>
    <message>
        <source>Too small a share to get a client: %1.</source>
        <translation>Anteil zu klein für einen Client: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>it cannot be unpacked</source>
        <translation>die Datei lässt sich nicht entpacken</translation>
    </message>
    <message>
        <source>it changed while it was being read</source>
        <translation>die Datei hat sich beim Lesen geändert</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 classes.</source>
        <translation>%1 überschreitet das Limit von %2 Klassen.</translation>
    </message>
    <message>
        <source>%1 needs samples of at least two classes.</source>
        <translation>%1 braucht Beispiele aus mindestens zwei Klassen.</translation>
    </message>
    <message>
        <source>%1 holds no dataset. Fedprint reads a folder of images for each of two or more classes, IDX, CIFAR binary, LEAF JSON, MedMNIST .npz and CSV tables.</source>
        <translation>%1 enthält keinen Datensatz. Fedprint liest je einen Bildordner für zwei oder mehr Klassen, IDX, CIFAR binär, LEAF-JSON, MedMNIST-.npz und CSV-Tabellen.</translation>
    </message>
    <message>
        <source>Classes with only one sample: %1, such as &quot;%2&quot;.</source>
        <translation>Klassen mit nur einem Beispiel: %1, etwa „%2“.</translation>
    </message>
    <message>
        <source>%1 has too few samples of each class to keep some for testing.</source>
        <translation>%1 hat zu wenige Beispiele je Klasse, um einige zum Testen zurückzuhalten.</translation>
    </message>
    <message>
        <source>The data was split 70/30 by class: %1 samples for training and %2 for testing.</source>
        <translation>Die Daten wurden je Klasse 70/30 aufgeteilt: %1 Beispiele zum Trainieren und %2 zum Testen.</translation>
    </message>
    <message>
        <source>Missing values replaced by their column&apos;s mean: %1.</source>
        <translation>Fehlende Werte, durch das Spaltenmittel ersetzt: %1.</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short: %2.</source>
        <translation>%1 ist beschädigt oder unvollständig: %2.</translation>
    </message>
    <message>
        <source>%1 would take %2 GB of memory, and the limit on this computer is %3 GB. A lower training.image_size or training.samples takes less.</source>
        <translation>%1 bräuchte %2 GB Arbeitsspeicher, das Limit auf diesem Computer ist %3 GB. Kleinere Werte für training.image_size oder training.samples brauchen weniger.</translation>
    </message>
    <message>
        <source>%1 holds more than the limit of %2 files.</source>
        <translation>%1 überschreitet das Limit von %2 Dateien.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>das Bild hat keine Pixel</translation>
    </message>
    <message>
        <source>%1 has %2 × %3 pixels, more than the limit of %4 megapixels.</source>
        <translation>%1 hat %2 × %3 Pixel und überschreitet das Limit von %4 Megapixeln.</translation>
    </message>
    <message>
        <source>it is not a JPEG, PNG, BMP, TIFF, WebP, or binary PPM or PGM image</source>
        <translation>es ist kein Bild im Format JPEG, PNG, BMP, TIFF, WebP oder binärem PPM oder PGM</translation>
    </message>
    <message>
        <source>%1 has 16 bits a channel. Save it as PNG or TIFF.</source>
        <translation>%1 hat 16 Bit je Kanal. Speichern Sie es als PNG oder TIFF.</translation>
    </message>
    <message>
        <source>its pixels cannot all be read</source>
        <translation>nicht alle Pixel sind lesbar</translation>
    </message>
    <message>
        <source>training.public_samples: a public set of %1 leaves none of the %2 training samples for the clients.</source>
        <translation>training.public_samples: Ein öffentlicher Satz von %1 lässt den Clients keines der %2 Trainingsbeispiele.</translation>
    </message>
    <message>
        <source>training.min_samples: %1 clients with at least %2 samples each need %3 samples, but there are only %4.</source>
        <translation>training.min_samples: %1 Clients mit je mindestens %2 Beispielen brauchen %3 Beispiele, es gibt aber nur %4.</translation>
    </message>
    <message>
        <source>The split left %1 of %2 clients below the minimum of %3 samples, so they were topped up with %4 samples from the largest clients.</source>
        <translation>Nach der Aufteilung lagen %1 von %2 Clients unter dem Minimum von %3 Beispielen; sie wurden mit %4 Beispielen der größten Clients aufgefüllt.</translation>
    </message>
    <message>
        <source>The data&apos;s %1 natural clients were dealt whole among %2 clients. Set training.clients to %1 for one each.</source>
        <translation>Die %1 natürlichen Clients der Daten wurden ungeteilt auf %2 Clients verteilt. Setzen Sie training.clients auf %1, damit jeder einen erhält.</translation>
    </message>
    <message>
        <source>The data has only %1 natural clients for %2 clients. Set training.clients to %1 for one each.</source>
        <translation>Die Daten haben nur %1 natürliche Clients für %2 Clients. Setzen Sie training.clients auf %1, damit jeder einen erhält.</translation>
    </message>
    <message>
        <source>%1 of %2 clients hold no data and carry no weight in the average.</source>
        <translation>%1 von %2 Clients haben keine Daten und im Mittel kein Gewicht.</translation>
    </message>
    <message>
        <source>it does not start as an IDX file of labels does</source>
        <translation>die Datei beginnt nicht wie eine IDX-Datei mit Labels</translation>
    </message>
    <message>
        <source>it does not start as an IDX file of images does</source>
        <translation>die Datei beginnt nicht wie eine IDX-Datei mit Bildern</translation>
    </message>
    <message>
        <source>its header promises %1 bytes and it holds %2</source>
        <translation>der Header kündigt %1 Bytes an, enthalten sind %2</translation>
    </message>
    <message>
        <source>its images have %1 channels</source>
        <translation>die Bilder haben %1 Kanäle</translation>
    </message>
    <message>
        <source>it has %1 images for %2 labels</source>
        <translation>es gibt %1 Bilder für %2 Labels</translation>
    </message>
    <message>
        <source>its images differ in size from the training images</source>
        <translation>die Bilder haben eine andere Größe als die Trainingsbilder</translation>
    </message>
    <message>
        <source>%1 holds several datasets. Choose the folder of one.</source>
        <translation>%1 enthält mehrere Datensätze. Wählen Sie den Ordner eines davon.</translation>
    </message>
    <message>
        <source>%1 is incomplete: %2 is missing.</source>
        <translation>%1 ist unvollständig: %2 fehlt.</translation>
    </message>
    <message>
        <source>its %1 bytes are not a whole number of %2-byte records</source>
        <translation>die %1 Bytes ergeben keine ganze Zahl von Einträgen zu %2 Bytes</translation>
    </message>
    <message>
        <source>it holds %1 of 10000 records</source>
        <translation>enthalten sind %1 von 10000 Einträgen</translation>
    </message>
    <message>
        <source>%1 holds several IDX datasets. Choose a file of the one you want.</source>
        <translation>%1 enthält mehrere IDX-Datensätze. Wählen Sie eine Datei des gewünschten.</translation>
    </message>
    <message>
        <source>%1 has no file of labels beside it.</source>
        <translation>Neben %1 liegt keine Datei mit Labels.</translation>
    </message>
    <message>
        <source>%1 has no file of images beside it.</source>
        <translation>Neben %1 liegt keine Datei mit Bildern.</translation>
    </message>
    <message>
        <source>%1 is CIFAR&apos;s Python version. Use its binary version.</source>
        <translation>%1 ist die Python-Version von CIFAR. Verwenden Sie die Binärversion.</translation>
    </message>
    <message>
        <source>a record has the label %1</source>
        <translation>ein Eintrag hat das Label %1</translation>
    </message>
    <message>
        <source>%1 has no column to learn from besides its label.</source>
        <translation>%1 hat außer dem Label keine Spalte zum Lernen.</translation>
    </message>
    <message>
        <source>Rows left out, as they have no label: %1.</source>
        <translation>Mangels Label ausgelassene Zeilen: %1.</translation>
    </message>
    <message>
        <source>The validation images are not used.</source>
        <translation>Die Validierungsbilder werden nicht verwendet.</translation>
    </message>
    <message>
        <source>The validation images serve as the test set.</source>
        <translation>Die Validierungsbilder dienen als Testdaten.</translation>
    </message>
    <message>
        <source>its JSON breaks off at byte %1</source>
        <translation>das JSON bricht bei Byte %1 ab</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>die Verschachtelung ist zu tief</translation>
    </message>
    <message>
        <source>its samples differ in length</source>
        <translation>die Beispiele sind verschieden lang</translation>
    </message>
    <message>
        <source>user %1 has %2 samples and %3 labels</source>
        <translation>Nutzer %1 hat %2 Beispiele und %3 Labels</translation>
    </message>
    <message>
        <source>user %1 does not have the samples that are listed for it</source>
        <translation>Nutzer %1 hat nicht die für ihn aufgeführten Beispiele</translation>
    </message>
    <message>
        <source>its NumPy header cannot be read</source>
        <translation>der NumPy-Header ist nicht lesbar</translation>
    </message>
    <message>
        <source>%1 holds values of type %2. Images must be uint8 and labels whole numbers.</source>
        <translation>%1 enthält Werte vom Typ %2. Bilder müssen uint8 und Labels ganze Zahlen sein.</translation>
    </message>
    <message>
        <source>%1 is in Fortran order. Save it through numpy.ascontiguousarray.</source>
        <translation>%1 liegt in Fortran-Reihenfolge vor. Speichern Sie es über numpy.ascontiguousarray.</translation>
    </message>
    <message>
        <source>training.dataset: %1 can only be estimated (training.source=estimate). To train on a part of it, give the path of an image folder.</source>
        <translation>training.dataset: %1 lässt sich nur schätzen (training.source=estimate). Um mit einem Teil davon zu trainieren, geben Sie den Pfad eines Bildordners an.</translation>
    </message>
    <message>
        <source>training.dataset: %1 is not on this computer. Install the package dataset-fashion-mnist, or get it from the Datasets window or with &quot;fedprint-cli datasets get %1&quot;.</source>
        <translation>training.dataset: %1 ist nicht auf diesem Computer. Installieren Sie das Paket dataset-fashion-mnist oder laden Sie den Datensatz im Fenster Datensätze oder mit &quot;fedprint-cli datasets get %1&quot;.</translation>
    </message>
    <message>
        <source>training.dataset: %1 is not on this computer. Get it from the Datasets window or with &quot;fedprint-cli datasets get %1&quot;.</source>
        <translation>training.dataset: %1 ist nicht auf diesem Computer. Laden Sie den Datensatz im Fenster Datensätze oder mit &quot;fedprint-cli datasets get %1&quot;.</translation>
    </message>
    <message>
        <source>There is not enough memory for this run. Use fewer workers, clients or samples, or a smaller model.</source>
        <translation>Der Arbeitsspeicher reicht für diesen Lauf nicht. Verwenden Sie weniger Threads, Clients oder Beispiele oder ein kleineres Modell.</translation>
    </message>
    <message>
        <source>Reading the dataset</source>
        <translation>Datensatz wird gelesen</translation>
    </message>
    <message>
        <source>training.dataset: %1 has too few samples to train and test on.</source>
        <translation>training.dataset: %1 hat zu wenige Beispiele zum Trainieren und Testen.</translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation>Merkmale werden berechnet</translation>
    </message>
    <message>
        <source>Only the head was trained, on top of random layers: training.weights is none.</source>
        <translation>Nur der Kopf wurde trainiert, auf zufälligen Schichten: training.weights ist none.</translation>
    </message>
    <message>
        <source>The model&apos;s outputs or gradients were not finite numbers.</source>
        <translation>Die Ausgaben oder Gradienten des Modells waren keine endlichen Zahlen.</translation>
    </message>
    <message>
        <source>Measuring the model</source>
        <translation>Modell wird gemessen</translation>
    </message>
    <message>
        <source>No training sample reached the model.</source>
        <translation>Kein Trainingsbeispiel hat das Modell erreicht.</translation>
    </message>
    <message>
        <source>Not measured: training.probing is set to never.</source>
        <translation>Nicht gemessen: training.probing steht auf never.</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>Fehler in LibTorch: %1</translation>
    </message>
    <message>
        <source>Updates lost to drop-outs or the deadline: %1 of %2.</source>
        <translation>Durch Ausfälle oder die Frist verlorene Updates: %1 von %2.</translation>
    </message>
    <message>
        <source>Rounds in which no update arrived, so that the model stayed as it was: %1 of %2.</source>
        <translation>Runden ohne Update, in denen das Modell unverändert blieb: %1 von %2.</translation>
    </message>
    <message>
        <source>Training diverged in round %1: the loss stopped being a finite number. A lower learning rate may help.</source>
        <translation>Das Training ist in Runde %1 divergiert: Der Verlust war keine endliche Zahl mehr. Eine kleinere Lernrate kann helfen.</translation>
    </message>
    <message>
        <source>Samples left out because each is its client&apos;s only one, and batch normalisation needs two: %1.</source>
        <translation>Ausgelassene Beispiele, die jeweils das einzige ihres Clients sind (Batch-Normalisierung braucht zwei): %1.</translation>
    </message>
    <message>
        <source>Differential privacy used a noise multiplier of %1.</source>
        <translation>Differential Privacy verwendete einen Rauschfaktor von %1.</translation>
    </message>
    <message>
        <source>Training diverged, so there is no model to measure.</source>
        <translation>Das Training ist divergiert, daher gibt es kein Modell zum Messen.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <translation>die Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>it is not a safetensors file</source>
        <translation>es ist keine safetensors-Datei</translation>
    </message>
    <message>
        <source>training.weights: %1 cannot be used: %2.</source>
        <translation>training.weights: %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>%1 is stored as %2, which is not supported</source>
        <translation>%1 ist als %2 gespeichert, was nicht unterstützt wird</translation>
    </message>
    <message>
        <source>it is damaged or cut short at %1</source>
        <translation>die Datei ist bei %1 beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>%1 holds a value that is not a finite number</source>
        <translation>%1 enthält einen Wert, der keine endliche Zahl ist</translation>
    </message>
    <message>
        <source>its header is damaged</source>
        <translation>der Header ist beschädigt</translation>
    </message>
    <message>
        <source>Choose at least one run.</source>
        <translation>Wählen Sie mindestens einen Lauf.</translation>
    </message>
    <message>
        <source>The scenario has no group %1.</source>
        <translation>Das Szenario hat keine Gruppe %1.</translation>
    </message>
    <message>
        <source>The chosen runs took no time or no energy, so they give no power.</source>
        <translation>Die gewählten Läufe benötigten keine Zeit oder keine Energie und ergeben daher keine Leistung.</translation>
    </message>
    <message>
        <source>The runs must have trained on at least one sample.</source>
        <translation>Die Läufe müssen mit mindestens einem Beispiel trainiert haben.</translation>
    </message>
    <message>
        <source>CodeCarbon emissions</source>
        <translation>CodeCarbon-Emissionen</translation>
    </message>
    <message>
        <source>%1 has CodeCarbon&apos;s columns, but no runs.</source>
        <translation>%1 hat die Spalten von CodeCarbon, aber keine Läufe.</translation>
    </message>
    <message>
        <source>%1 has no whole row with a duration, emissions and energy (rows %2).</source>
        <translation>%1 hat keine vollständige Zeile mit Dauer, Emissionen und Energie (Zeilen %2).</translation>
    </message>
    <message>
        <source>Runs placed in Quebec, Canada: %1 of %2. CodeCarbon records that when it cannot locate the machine, so their emissions may be 200 times too low. Their energy and time still hold.</source>
        <translation>In Québec, Kanada, verortete Läufe: %1 von %2. CodeCarbon trägt dies ein, wenn es den Rechner nicht orten kann; die Emissionen können daher um den Faktor 200 zu niedrig sein. Energie und Zeit bleiben gültig.</translation>
    </message>
    <message>
        <source>A processor power of exactly 42.5 W is CodeCarbon&apos;s guess for a processor that it does not know, not a measurement.</source>
        <translation>Eine Prozessorleistung von genau 42,5 W ist CodeCarbons Schätzwert für einen unbekannten Prozessor, keine Messung.</translation>
    </message>
    <message>
        <source>A round has at least one step.</source>
        <translation>Eine Runde hat mindestens einen Schritt.</translation>
    </message>
    <message>
        <source>The imported file holds no accuracy.</source>
        <translation>Die importierte Datei enthält keine Genauigkeit.</translation>
    </message>
    <message>
        <source>training.rounds: the imported run has only %1.</source>
        <translation>training.rounds: Der importierte Lauf hat nur %1.</translation>
    </message>
    <message>
        <source>Where a round is listed more than once (%1 rows), its last row counts.</source>
        <translation>Kommt eine Runde mehrfach vor (%1 Zeilen), zählt ihre letzte Zeile.</translation>
    </message>
    <message>
        <source>No column numbers the rounds, so each row is taken as one round.</source>
        <translation>Keine Spalte nummeriert die Runden, daher gilt jede Zeile als eine Runde.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; as accuracy</source>
        <translation>„%1“ als Genauigkeit</translation>
    </message>
    <message>
        <source>&quot;%1&quot; as loss</source>
        <translation>„%1“ als Verlust</translation>
    </message>
    <message>
        <source>The file does not say what it measures. Taken: %1.</source>
        <translation>Die Datei gibt nicht an, was sie misst. Angenommen: %1.</translation>
    </message>
    <message>
        <source>%1 is a Weights &amp; Biases table of runs, which holds no learning curve. Export a chart&apos;s data instead.</source>
        <translation>%1 ist eine Lauftabelle von Weights &amp; Biases und enthält keine Lernkurve. Exportieren Sie stattdessen die Daten eines Diagramms.</translation>
    </message>
    <message>
        <source>TensorBoard export</source>
        <translation>TensorBoard-Export</translation>
    </message>
    <message>
        <source>Weights &amp; Biases chart</source>
        <translation>Diagramm von Weights &amp; Biases</translation>
    </message>
    <message>
        <source>table of rounds</source>
        <translation>Rundentabelle</translation>
    </message>
    <message>
        <source>FederatedScope log</source>
        <translation>FederatedScope-Protokoll</translation>
    </message>
    <message>
        <source>Flower log</source>
        <translation>Flower-Protokoll</translation>
    </message>
    <message>
        <source>A run in this log has no closing summary; its rounds so far were read.</source>
        <translation>Einem Lauf in diesem Protokoll fehlt die Abschlussübersicht; seine bisherigen Runden wurden gelesen.</translation>
    </message>
    <message>
        <source>%1: %2 is not an intensity from 0 to %3 g/kWh.</source>
        <translation>%1: %2 ist keine Intensität von 0 bis %3 g/kWh.</translation>
    </message>
    <message>
        <source>Electricity Maps export</source>
        <translation>Export von Electricity Maps</translation>
    </message>
    <message>
        <source>table of intensities</source>
        <translation>Intensitätstabelle</translation>
    </message>
    <message>
        <source>%1 has no column of times, such as 2024-01-31 13:00.</source>
        <translation>%1 hat keine Spalte mit Zeiten wie 2024-01-31 13:00.</translation>
    </message>
    <message>
        <source>The offset from UTC must be from -14 to 14 hours.</source>
        <translation>Die Abweichung von UTC muss -14 bis 14 Stunden betragen.</translation>
    </message>
    <message>
        <source>%1 has times, but no column of intensities.</source>
        <translation>%1 hat Zeiten, aber keine Spalte mit Intensitäten.</translation>
    </message>
    <message>
        <source>Rows without a reading were skipped: %1.</source>
        <translation>Zeilen ohne Messwert wurden übersprungen: %1.</translation>
    </message>
    <message>
        <source>The times name no zone, and are taken as UTC.</source>
        <translation>Die Zeiten nennen keine Zeitzone und gelten als UTC.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not cover every hour of the day, so only its mean is used.</source>
        <translation>„%1“ deckt nicht jede Tagesstunde ab, daher wird nur das Mittel verwendet.</translation>
    </message>
    <message>
        <source>%1 is not a file that Fedprint can import. It reads Flower and FederatedScope logs, CodeCarbon&apos;s emissions.csv, and tables whose headings name a round and an accuracy, a country or hardware, or a time and an intensity. Its headings are: %2.</source>
        <translation>%1 kann Fedprint nicht importieren. Es liest Protokolle von Flower und FederatedScope, die emissions.csv von CodeCarbon sowie Tabellen, deren Überschriften Runde und Genauigkeit, Land oder Hardware oder Zeit und Intensität nennen. Die Überschriften der Datei sind: %2.</translation>
    </message>
    <message>
        <source>%1 has a row of headings, but no rows below it.</source>
        <translation>%1 hat eine Kopfzeile, aber keine Zeilen darunter.</translation>
    </message>
    <message>
        <source>%1 has had too many requests. Try again later.</source>
        <translation>%1 hat zu viele Anfragen erhalten. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 answered with status %2. %3</source>
        <translation>%1 antwortete mit Status %2. %3</translation>
    </message>
    <message>
        <source>%1 gave an answer that cannot be read. A proxy may be in the way.</source>
        <translation>Die Antwort von %1 ist nicht lesbar. Möglicherweise stört ein Proxy.</translation>
    </message>
    <message>
        <source>%1 gave a reading without its time.</source>
        <translation>%1 lieferte einen Messwert ohne Zeitangabe.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Electricity Maps has no recent figure for zone %1.</source>
        <translation>Electricity Maps hat keinen aktuellen Wert für Zone %1.</translation>
    </message>
    <message>
        <source>Your token is good, but your Electricity Maps plan does not cover this request for zone %1. A free plan may have only one zone.</source>
        <translation>Ihr Token ist gültig, aber Ihr Tarif bei Electricity Maps deckt diese Anfrage für Zone %1 nicht ab. Ein kostenloser Tarif umfasst eventuell nur eine Zone.</translation>
    </message>
    <message>
        <source>Electricity Maps did not accept the token. Check it, or wait if you have made many requests.</source>
        <translation>Electricity Maps hat das Token nicht akzeptiert. Prüfen Sie es oder warten Sie, falls Sie viele Anfragen gestellt haben.</translation>
    </message>
    <message>
        <source>Electricity Maps answered for zone %1, not %2. Check the zone&apos;s code.</source>
        <translation>Electricity Maps antwortete für Zone %1 statt %2. Prüfen Sie den Zonencode.</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>direkt</translation>
    </message>
    <message>
        <source>life-cycle</source>
        <translation>Lebenszyklus</translation>
    </message>
    <message>
        <source>%1, estimated</source>
        <translation>%1, geschätzt</translation>
    </message>
    <message>
        <source>%1 has no figure just now.</source>
        <translation>%1 hat derzeit keinen Wert.</translation>
    </message>
    <message>
        <source>CO₂ from generation only</source>
        <translation>nur CO₂ aus der Erzeugung</translation>
    </message>
    <message>
        <source>%1, forecast</source>
        <translation>%1, Prognose</translation>
    </message>
    <message>
        <source>%1 has no metric &quot;%2&quot;. It has: %3.</source>
        <translation>%1 hat keine Metrik „%2“. Vorhanden sind: %3.</translation>
    </message>
    <message>
        <source>%1 (%2) holds no accuracy and no loss for any round.</source>
        <translation>%1 (%2) enthält für keine Runde Genauigkeit oder Verlust.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not %3.</source>
        <translation>%1: „%2“ ist ungültig; erwartet wird %3.</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>eine Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>site list</source>
        <translation>Standortliste</translation>
    </message>
    <message>
        <source>%1 is no site list: its first row must name a column Country, IP or Hardware. It may also name Site, Count, PUE and Power.</source>
        <translation>%1 ist keine Standortliste: Die erste Zeile muss eine Spalte Country, IP oder Hardware nennen. Möglich sind außerdem Site, Count, PUE und Power.</translation>
    </message>
    <message>
        <source>%1 lists no sites.</source>
        <translation>%1 enthält keine Standorte.</translation>
    </message>
    <message>
        <source>Network model</source>
        <translation>Netzwerkmodell</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Nicht enthalten</translation>
    </message>
    <message>
        <source>Router power × transfer time</source>
        <translation>Routerleistung × Übertragungszeit</translation>
    </message>
    <message>
        <source>Fixed line (Aslan et al., projected to 2020)</source>
        <translation>Festnetz (Aslan et al., auf 2020 hochgerechnet)</translation>
    </message>
    <message>
        <source>Sustainable Web Design v4 (2024)</source>
        <translation>Sustainable Web Design v4 (2024)</translation>
    </message>
    <message>
        <source>Qiu et al.&apos;s Eq. 1, for uploads only (a 2012 figure)</source>
        <translation>Gl. 1 von Qiu et al., nur Uploads (Wert von 2012)</translation>
    </message>
    <message>
        <source>What a client&apos;s router draws during a transfer. The default is an assumption.</source>
        <translation>Was der Router eines Clients während einer Übertragung aufnimmt. Der Standardwert ist eine Annahme.</translation>
    </message>
    <message>
        <source>Transfers counted</source>
        <translation>Gezählte Übertragungen</translation>
    </message>
    <message>
        <source>Whether the model&apos;s download counts as well as the upload.</source>
        <translation>Ob neben dem Upload auch der Download des Modells zählt.</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>Upload only</source>
        <translation>Nur Upload</translation>
    </message>
    <message>
        <source>Raw data uploaded</source>
        <translation>Hochgeladene Rohdaten</translation>
    </message>
    <message>
        <source>Network range</source>
        <translation>Netzwerkspanne</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>Bilanzgrenze</translation>
    </message>
    <message>
        <source>Compute is training alone; operational adds waiting and the server; life cycle adds manufacture.</source>
        <translation>Rechnen umfasst nur das Training; Betrieb auch Wartezeit und Server; Lebenszyklus auch die Herstellung.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Operational</source>
        <translation>Betrieb</translation>
    </message>
    <message>
        <source>Life cycle</source>
        <translation>Lebenszyklus</translation>
    </message>
    <message>
        <source>Read result at</source>
        <translation>Ablesen bei</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Best round</source>
        <translation>Beste Runde</translation>
    </message>
    <message>
        <source>Carbon budget</source>
        <translation>CO₂-Budget</translation>
    </message>
    <message>
        <source>fraction</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The result is read at the last round that stays within this amount.</source>
        <translation>Das Ergebnis wird in der letzten Runde abgelesen, die diese Menge einhält.</translation>
    </message>
    <message>
        <source>Send final model to all</source>
        <translation>Finales Modell an alle</translation>
    </message>
    <message>
        <source>After the last round, every client downloads the model and tests it on its share.</source>
        <translation>Nach der letzten Runde lädt jeder Client das Modell herunter und testet es an seinem Anteil.</translation>
    </message>
    <message>
        <source>Start hour</source>
        <translation>Startstunde</translation>
    </message>
    <message>
        <source>Follows each grid&apos;s hourly profile from this hour. Empty: the yearly mean.</source>
        <translation>Folgt ab dieser Stunde dem Stundenprofil jedes Stromnetzes. Leer: das Jahresmittel.</translation>
    </message>
    <message>
        <source>h UTC</source>
        <translation>h UTC</translation>
    </message>
    <message>
        <source>SCI unit</source>
        <translation>SCI-Einheit</translation>
    </message>
    <message>
        <source>What Software Carbon Intensity is stated for, such as a patient. Empty: a training run.</source>
        <translation>Worauf sich die Software Carbon Intensity bezieht, etwa einen Patienten. Leer: ein Trainingslauf.</translation>
    </message>
    <message>
        <source>SCI units per run</source>
        <translation>SCI-Einheiten je Lauf</translation>
    </message>
    <message>
        <source>How many of those units one training run serves.</source>
        <translation>Wie vielen dieser Einheiten ein Trainingslauf dient.</translation>
    </message>
    <message>
        <source>Runs per year</source>
        <translation>Läufe pro Jahr</translation>
    </message>
    <message>
        <source>Extrapolate: clients</source>
        <translation>Extrapolation: Clients</translation>
    </message>
    <message>
        <source>Extrapolate: per round</source>
        <translation>Extrapolation: je Runde</translation>
    </message>
    <message>
        <source>How many of that fleet train in a round. Empty: the same share as in the run.</source>
        <translation>Wie viele Clients dieser Flotte je Runde trainieren. Leer: derselbe Anteil wie im Lauf.</translation>
    </message>
    <message>
        <source>Extrapolate: samples</source>
        <translation>Extrapolation: Beispiele</translation>
    </message>
    <message>
        <source>Extrapolate: parameters</source>
        <translation>Extrapolation: Parameter</translation>
    </message>
    <message>
        <source>Extrapolate: FLOPs</source>
        <translation>Extrapolation: FLOPs</translation>
    </message>
    <message>
        <source>That model&apos;s work to train on one sample. Empty: in proportion to its parameters.</source>
        <translation>Der Trainingsaufwand dieses Modells je Beispiel. Leer: proportional zu seinen Parametern.</translation>
    </message>
    <message>
        <source>Expected accuracy</source>
        <translation>Erwartete Genauigkeit</translation>
    </message>
    <message>
        <source>Your own figure: nothing is trained. Findings say that it was typed in.</source>
        <translation>Ihr eigener Wert: Es wird nichts trainiert. Die Ergebnisse weisen ihn als eingegeben aus.</translation>
    </message>
    <message>
        <source>Samples per client</source>
        <translation>Beispiele je Client</translation>
    </message>
    <message>
        <source>Empty: the dataset divided evenly. Centralised training takes this many from each client.</source>
        <translation>Leer: der Datensatz, gleichmäßig verteilt. Zentrales Training nimmt so viele von jedem Client.</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>FLOPs per sample</source>
        <translation>FLOPs je Beispiel</translation>
    </message>
    <message>
        <source>%1 has an unknown value</source>
        <translation>%1 hat einen unbekannten Wert</translation>
    </message>
    <message>
        <source>%1 is out of range</source>
        <translation>%1 liegt außerhalb des Wertebereichs</translation>
    </message>
    <message>
        <source>The stored figures for %1 &quot;%2&quot; are damaged: %3.</source>
        <translation>Die gespeicherten Werte für %1 „%2“ sind beschädigt: %3.</translation>
    </message>
    <message>
        <source>The stored figures for %1 are damaged.</source>
        <translation>Die gespeicherten Werte für %1 sind beschädigt.</translation>
    </message>
    <message>
        <source>%1: there is no such setting.</source>
        <translation>%1: Diese Einstellung gibt es nicht.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>%1: must be %2, not &quot;%3&quot;.</source>
        <translation>%1: muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1: there is no such group; the fleet has %2.</source>
        <translation>%1: Diese Gruppe gibt es nicht; die Flotte hat %2.</translation>
    </message>
    <message>
        <source>clients: a fleet can have at most %1 groups.</source>
        <translation>clients: Eine Flotte darf höchstens %1 Gruppen haben.</translation>
    </message>
    <message>
        <source>written with a decimal point and no commas</source>
        <translation>mit Dezimalpunkt und ohne Kommas geschrieben</translation>
    </message>
    <message>
        <source>training.source: this scenario holds no imported or published run. Choose simulate or estimate.</source>
        <translation>training.source: Dieses Szenario enthält keinen importierten oder veröffentlichten Lauf. Wählen Sie simulate oder estimate.</translation>
    </message>
    <message>
        <source>%1: must be a single value.</source>
        <translation>%1: muss ein einzelner Wert sein.</translation>
    </message>
    <message>
        <source>settings: must be a map from keys to values.</source>
        <translation>settings: muss eine Zuordnung von Schlüsseln zu Werten sein.</translation>
    </message>
    <message>
        <source>hourly_g_per_kwh: &quot;%1&quot; is not an intensity from 0 to %2 g/kWh.</source>
        <translation>hourly_g_per_kwh: „%1“ ist keine Intensität von 0 bis %2 g/kWh.</translation>
    </message>
    <message>
        <source>hourly_g_per_kwh needs 24 numbers, one for each hour, not %1.</source>
        <translation>hourly_g_per_kwh braucht 24 Zahlen, eine je Stunde, nicht %1.</translation>
    </message>
    <message>
        <source>A catalogue name. For a device that is not listed, type its name and give its power.</source>
        <translation>Ein Name aus dem Katalog. Geben Sie für ein nicht gelistetes Gerät Namen und Leistung ein.</translation>
    </message>
    <message>
        <source>Site name</source>
        <translation>Standortname</translation>
    </message>
    <message>
        <source>What bills and the ledger call this site.</source>
        <translation>Der Name dieses Standorts in den Bilanzen.</translation>
    </message>
    <message>
        <source>Share of clients</source>
        <translation>Anteil der Clients</translation>
    </message>
    <message>
        <source>Relative to the other groups: a count, a fraction or a percentage. The server ignores it.</source>
        <translation>Relativ zu den anderen Gruppen: Anzahl, Bruchteil oder Prozentwert. Gilt nicht für den Server.</translation>
    </message>
    <message>
        <source>Your own timing of training on one sample. It replaces the modelled speed.</source>
        <translation>Ihre eigene Trainingszeit je Beispiel. Sie ersetzt das modellierte Tempo.</translation>
    </message>
    <message>
        <source>Fixes a round&apos;s training time whatever the work, so extra epochs cost nothing.</source>
        <translation>Legt die Trainingszeit einer Runde unabhängig vom Aufwand fest; zusätzliche Epochen kosten dann nichts.</translation>
    </message>
    <message>
        <source>How fast one client sends and receives the model. The server ignores it.</source>
        <translation>Wie schnell ein Client das Modell sendet und empfängt. Gilt nicht für den Server.</translation>
    </message>
    <message>
        <source>The time over which embodied carbon is spread.</source>
        <translation>Die Zeit, auf die die grauen Emissionen verteilt werden.</translation>
    </message>
    <message>
        <source>PassMark score for each watt of rated power. Only the trust score uses it.</source>
        <translation>PassMark-Punkte je Watt Nennleistung. Nur der Vertrauenswert verwendet sie.</translation>
    </message>
    <message>
        <source>mark/W</source>
        <translation>Punkte/W</translation>
    </message>
    <message>
        <source>Power range</source>
        <translation>Leistungsspanne</translation>
    </message>
    <message>
        <source>How far off the power may be. Empty: the catalogue&apos;s range, or none for your own figure.</source>
        <translation>Wie weit die Leistung abweichen kann. Leer: die Spanne des Katalogs, bei eigenem Wert keine.</translation>
    </message>
    <message>
        <source>Time range</source>
        <translation>Zeitspanne (±)</translation>
    </message>
    <message>
        <source>How far off the time may be. Empty: the model&apos;s error, or none for your own figure.</source>
        <translation>Wie weit die Zeit abweichen kann. Leer: der Modellfehler, bei eigenem Wert keiner.</translation>
    </message>
    <message>
        <source>Source of device figures</source>
        <translation>Quelle der Gerätewerte</translation>
    </message>
    <message>
        <source>Where your own figures for this device came from. The ledger prints it.</source>
        <translation>Woher Ihre eigenen Werte für dieses Gerät stammen. Erscheint in der Bilanz.</translation>
    </message>
    <message>
        <source>Figures are measured</source>
        <translation>Werte sind gemessen</translation>
    </message>
    <message>
        <source>The ledger marks your power and time as measured instead of entered.</source>
        <translation>Die Bilanz kennzeichnet Ihre Leistung und Zeit als gemessen statt eingegeben.</translation>
    </message>
    <message>
        <source>A country, state or cloud region; DE@2019 for a year; or mix:coal=30+wind=70.</source>
        <translation>Land, Bundesstaat oder Cloud-Region; DE@2019 für ein Jahr; oder mix:coal=30+wind=70.</translation>
    </message>
    <message>
        <source>CO₂e for each kWh of electricity. Empty: the location&apos;s figure.</source>
        <translation>CO₂e je kWh Strom. Leer: der Wert des Orts.</translation>
    </message>
    <message>
        <source>Hourly intensity</source>
        <translation>Stündliche Intensität</translation>
    </message>
    <message>
        <source>24 numbers, from midnight UTC. Their mean is the grid intensity unless you give one.</source>
        <translation>24 Zahlen, ab Mitternacht UTC. Ihr Mittel ist die Netzintensität, sofern Sie keine angeben.</translation>
    </message>
    <message>
        <source>Intensity range</source>
        <translation>Intensitätsspanne</translation>
    </message>
    <message>
        <source>How far off the intensity may be. Empty: the catalogue&apos;s range, or none for your own.</source>
        <translation>Wie weit die Intensität abweichen kann. Leer: die Spanne des Katalogs, bei eigenem Wert keine.</translation>
    </message>
    <message>
        <source>Source of intensity</source>
        <translation>Quelle der Intensität</translation>
    </message>
    <message>
        <source>Where your own intensity came from, and when. The ledger prints it.</source>
        <translation>Woher und von wann Ihre eigene Intensität stammt. Erscheint in der Bilanz.</translation>
    </message>
    <message>
        <source>ratio</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>No cooling (a device)</source>
        <translation>Keine Kühlung (Endgerät)</translation>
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
        <translation>Branchenmittel (Uptime Institute, 2024)</translation>
    </message>
    <message>
        <source>Efficient data centre (Qiu et al., 2020)</source>
        <translation>Effizientes Rechenzentrum (Qiu et al., 2020)</translation>
    </message>
    <message>
        <source>World average in Qiu et al. (Uptime Institute, 2019)</source>
        <translation>Weltmittel bei Qiu et al. (Uptime Institute, 2019)</translation>
    </message>
    <message>
        <source>PUE range</source>
        <translation>PUE-Spanne</translation>
    </message>
    <message>
        <source>How far off the PUE may be. It never falls below 1.</source>
        <translation>Wie weit der PUE-Wert abweichen kann. Er fällt nie unter 1.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not in the catalogue.</source>
        <translation>%1: „%2“ steht nicht im Katalog.</translation>
    </message>
    <message>
        <source>Choose a listed name, or set %1.</source>
        <translation>Wählen Sie einen Namen aus der Liste oder setzen Sie %1.</translation>
    </message>
    <message>
        <source>%1 is needed: the catalogue has no power for &quot;%2&quot;.</source>
        <translation>%1 ist erforderlich: Der Katalog hat keine Leistung für „%2“.</translation>
    </message>
    <message>
        <source>clients.share: at least one group needs a share above 0.</source>
        <translation>clients.share: Mindestens eine Gruppe braucht einen Anteil über 0.</translation>
    </message>
    <message>
        <source>scale.clients_per_round is more than the %1 clients of the fleet.</source>
        <translation>scale.clients_per_round übersteigt die %1 Clients der Flotte.</translation>
    </message>
    <message>
        <source>a simulation takes at most %1; an estimate takes more.</source>
        <translation>eine Simulation erlaubt höchstens %1, eine Schätzung mehr.</translation>
    </message>
    <message>
        <source>%1 relies on clients that follow its protocol, and rules out the strategies that withstand faulty ones. Set the share to 0, or turn it off.</source>
        <translation>%1 setzt protokolltreue Clients voraus und schließt die Strategien aus, die fehlerhaften standhalten. Setzen Sie den Anteil auf 0 oder schalten Sie die Option aus.</translation>
    </message>
    <message>
        <source>the adaptive schedule reads the clients&apos; losses and changes the cohort&apos;s size, and %1 allows neither. Choose the fixed schedule, or turn it off.</source>
        <translation>der adaptive Ablauf liest die Verluste der Clients und ändert die Kohortengröße, und %1 erlaubt beides nicht. Wählen Sie den festen Ablauf oder schalten Sie die Option aus.</translation>
    </message>
    <message>
        <source>a sum over one client hides nothing. Raise training.participation or training.clients.</source>
        <translation>eine Summe über einen Client verbirgt nichts. Erhöhen Sie training.participation oder training.clients.</translation>
    </message>
    <message>
        <source>each client would keep the only layer that is trained, and share nothing. Set training.fine_tune to all, or training.mode to local_only.</source>
        <translation>jeder Client behielte die einzige trainierte Schicht für sich und teilte nichts. Setzen Sie training.fine_tune auf all oder training.mode auf local_only.</translation>
    </message>
    <message>
        <source>name a dataset.</source>
        <translation>geben Sie einen Datensatz an.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Train for real, or work out the effort from the settings alone.</source>
        <translation>Tatsächlich trainieren oder den Aufwand allein aus den Einstellungen berechnen.</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzen</translation>
    </message>
    <message>
        <source>Imported run</source>
        <translation>Importierter Lauf</translation>
    </message>
    <message>
        <source>Published data</source>
        <translation>Veröffentlichte Daten</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Who trains: the clients together, the server on all data, or each client alone.</source>
        <translation>Wer trainiert: die Clients gemeinsam, der Server mit allen Daten oder jeder Client allein.</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>A known dataset&apos;s name, or the path of your own.</source>
        <translation>Der Name eines bekannten Datensatzes oder der Pfad Ihres eigenen.</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>Label-Spalte</translation>
    </message>
    <message>
        <source>In a CSV dataset, the column to predict.</source>
        <translation>In einem CSV-Datensatz die vorherzusagende Spalte.</translation>
    </message>
    <message>
        <source>Sample cap</source>
        <translation>Max. Beispiele</translation>
    </message>
    <message>
        <source>Use at most this many training samples, for a quicker look.</source>
        <translation>Höchstens so viele Trainingsbeispiele verwenden, für einen schnelleren Eindruck.</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>The side that images are resized to.</source>
        <translation>Die Kantenlänge, auf die Bilder skaliert werden.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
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
        <translation>Startgewichte</translation>
    </message>
    <message>
        <source>none, imagenet, or the path of a safetensors file.</source>
        <translation>none, imagenet oder der Pfad einer safetensors-Datei.</translation>
    </message>
    <message>
        <source>Layers trained</source>
        <translation>Trainierte Schichten</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Head only</source>
        <translation>Nur Kopf</translation>
    </message>
    <message>
        <source>How many devices or sites hold data.</source>
        <translation>Wie viele Geräte oder Standorte Daten halten.</translation>
    </message>
    <message>
        <source>Participation</source>
        <translation>Beteiligung</translation>
    </message>
    <message>
        <source>The share of clients that train in each round.</source>
        <translation>Der Anteil der Clients, die in jeder Runde trainieren.</translation>
    </message>
    <message>
        <source>Rounds of training; when centralised, passes over the data.</source>
        <translation>Trainingsrunden; bei zentralem Training Datendurchläufe.</translation>
    </message>
    <message>
        <source>Local epochs</source>
        <translation>Lokale Epochen</translation>
    </message>
    <message>
        <source>Passes that a client makes over its data in a round.</source>
        <translation>Durchläufe eines Clients durch seine Daten je Runde.</translation>
    </message>
    <message>
        <source>Data split</source>
        <translation>Datenaufteilung</translation>
    </message>
    <message>
        <source>Whether clients hold like data (IID) or each its own mix of classes.</source>
        <translation>Ob die Clients gleichartige Daten (IID) oder je einen eigenen Klassenmix haben.</translation>
    </message>
    <message>
        <source>Even (IID)</source>
        <translation>Gleichmäßig (IID)</translation>
    </message>
    <message>
        <source>Half skewed</source>
        <translation>Halb schief</translation>
    </message>
    <message>
        <source>Dirichlet skew</source>
        <translation>Dirichlet-Schiefe</translation>
    </message>
    <message>
        <source>The dataset&apos;s own clients</source>
        <translation>Clients des Datensatzes</translation>
    </message>
    <message>
        <source>Concentration β</source>
        <translation>Konzentration β</translation>
    </message>
    <message>
        <source>0.1 gives each client a few classes; 10 is nearly even.</source>
        <translation>0,1 gibt jedem Client wenige Klassen; 10 ist fast gleichmäßig.</translation>
    </message>
    <message>
        <source>Fewest samples</source>
        <translation>Min. Beispiele</translation>
    </message>
    <message>
        <source>Every client gets at least this many.</source>
        <translation>Jeder Client erhält mindestens so viele.</translation>
    </message>
    <message>
        <source>Public samples</source>
        <translation>Öffentliche Beispiele</translation>
    </message>
    <message>
        <source>A balanced set of this size is sent to every client.</source>
        <translation>Ein ausgewogener Satz dieser Größe geht an jeden Client.</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Each client also gets copies of others&apos; samples, as a share of its own.</source>
        <translation>Jeder Client erhält auch Kopien fremder Beispiele, als Anteil seiner eigenen.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategie</translation>
    </message>
    <message>
        <source>How the server combines the clients&apos; updates.</source>
        <translation>Wie der Server die Updates der Clients kombiniert.</translation>
    </message>
    <message>
        <source>FedAvg</source>
        <translation>FedAvg</translation>
    </message>
    <message>
        <source>FedAvg, absent clients counted</source>
        <translation>FedAvg, mit abwesenden Clients</translation>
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
        <translation>Median</translation>
    </message>
    <message>
        <source>Trimmed mean</source>
        <translation>Getrimmtes Mittel</translation>
    </message>
    <message>
        <source>Krum</source>
        <translation>Krum</translation>
    </message>
    <message>
        <source>Proximal μ</source>
        <translation>Proximales μ</translation>
    </message>
    <message>
        <source>How strongly clients are held near the global model.</source>
        <translation>Wie stark die Clients nahe am globalen Modell gehalten werden.</translation>
    </message>
    <message>
        <source>Server learning rate</source>
        <translation>Server-Lernrate</translation>
    </message>
    <message>
        <source>The step size of the server&apos;s Adam.</source>
        <translation>Die Schrittweite von Adam auf dem Server.</translation>
    </message>
    <message>
        <source>Suspect share</source>
        <translation>Verdächtiger Anteil</translation>
    </message>
    <message>
        <source>The share of updates that may be faulty: the trimmed mean drops it at each end.</source>
        <translation>Der Anteil möglicherweise fehlerhafter Updates: Das getrimmte Mittel verwirft ihn an beiden Enden.</translation>
    </message>
    <message>
        <source>Client selection</source>
        <translation>Client-Auswahl</translation>
    </message>
    <message>
        <source>How each round&apos;s clients are chosen.</source>
        <translation>Wie die Clients jeder Runde gewählt werden.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Reihum</translation>
    </message>
    <message>
        <source>Carbon-aware</source>
        <translation>CO₂-bewusst</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Adaptive starts with few clients; when the loss stalls it adds more and halves the epochs.</source>
        <translation>Adaptiv beginnt mit wenigen Clients; stagniert der Verlust, kommen weitere hinzu und die Epochen werden halbiert.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Drop-out rate</source>
        <translation>Ausfallrate</translation>
    </message>
    <message>
        <source>The chance that a chosen client quits mid-round; its work still counts.</source>
        <translation>Die Wahrscheinlichkeit, dass ein gewählter Client mitten in der Runde ausfällt; sein Aufwand zählt trotzdem.</translation>
    </message>
    <message>
        <source>Round deadline</source>
        <translation>Rundenfrist</translation>
    </message>
    <message>
        <source>Clients that need longer are cut off; their work still counts.</source>
        <translation>Clients, die länger brauchen, werden abgebrochen; ihr Aufwand zählt trotzdem.</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>A client&apos;s optimiser starts afresh each round.</source>
        <translation>Der Optimierer eines Clients beginnt in jeder Runde neu.</translation>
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
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>The step size; too large and training diverges.</source>
        <translation>Die Schrittweite; ist sie zu groß, divergiert das Training.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momentum</translation>
    </message>
    <message>
        <source>How much of the previous step SGD carries on.</source>
        <translation>Wie viel vom vorigen Schritt SGD übernimmt.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Samples in each step.</source>
        <translation>Beispiele je Schritt.</translation>
    </message>
    <message>
        <source>Evaluate every</source>
        <translation>Testintervall</translation>
    </message>
    <message>
        <source>Rounds between tests of the model; the last round is always tested.</source>
        <translation>Runden zwischen den Tests des Modells; die letzte Runde wird immer getestet.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seed gives the same result.</source>
        <translation>Derselbe Seed ergibt dasselbe Ergebnis.</translation>
    </message>
    <message>
        <source>Differential privacy</source>
        <translation>Differential Privacy</translation>
    </message>
    <message>
        <source>Clips updates and adds noise, so that no one client shows in the model.</source>
        <translation>Begrenzt Updates und fügt Rauschen hinzu, sodass kein einzelner Client im Modell erkennbar ist.</translation>
    </message>
    <message>
        <source>Privacy budget ε</source>
        <translation>Privacy-Budget ε</translation>
    </message>
    <message>
        <source>For the whole run; smaller is more private and less accurate.</source>
        <translation>Für den ganzen Lauf; kleiner heißt mehr Datenschutz und weniger Genauigkeit.</translation>
    </message>
    <message>
        <source>Failure chance δ</source>
        <translation>Restrisiko δ</translation>
    </message>
    <message>
        <source>The chance that the ε bound does not hold.</source>
        <translation>Die Wahrscheinlichkeit, dass die Schranke ε nicht gilt.</translation>
    </message>
    <message>
        <source>Clipping norm</source>
        <translation>Clipping-Norm</translation>
    </message>
    <message>
        <source>Longer updates are scaled down to this length.</source>
        <translation>Längere Updates werden auf diese Länge skaliert.</translation>
    </message>
    <message>
        <source>Secure aggregation</source>
        <translation>Sichere Aggregation</translation>
    </message>
    <message>
        <source>The server sees only the sum of updates, at some extra traffic.</source>
        <translation>Der Server sieht nur die Summe der Updates, bei etwas mehr Datenverkehr.</translation>
    </message>
    <message>
        <source>Personalisation</source>
        <translation>Personalisierung</translation>
    </message>
    <message>
        <source>Each client keeps its own last layer.</source>
        <translation>Jeder Client behält seine eigene letzte Schicht.</translation>
    </message>
    <message>
        <source>Faulty clients</source>
        <translation>Fehlerhafte Clients</translation>
    </message>
    <message>
        <source>The share of clients that send harmful updates.</source>
        <translation>Der Anteil der Clients, die schädliche Updates senden.</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehlerart</translation>
    </message>
    <message>
        <source>What a faulty client does.</source>
        <translation>Was ein fehlerhafter Client tut.</translation>
    </message>
    <message>
        <source>Flipped labels</source>
        <translation>Vertauschte Labels</translation>
    </message>
    <message>
        <source>Scaled update</source>
        <translation>Skaliertes Update</translation>
    </message>
    <message>
        <source>Update scale</source>
        <translation>Update-Faktor</translation>
    </message>
    <message>
        <source>What a faulty client multiplies its update by.</source>
        <translation>Womit ein fehlerhafter Client sein Update multipliziert.</translation>
    </message>
    <message>
        <source>Probe the model</source>
        <translation>Modell prüfen</translation>
    </message>
    <message>
        <source>When it is quick</source>
        <translation>Wenn es schnell geht</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>What the project is, in a sentence or two.</source>
        <translation>Das Projekt in ein bis zwei Sätzen.</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>What the model will be used for.</source>
        <translation>Wofür das Modell eingesetzt wird.</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Who runs the project, and why it is federated.</source>
        <translation>Wer das Projekt betreibt und warum es föderiert ist.</translation>
    </message>
    <message>
        <source>Data provenance</source>
        <translation>Datenherkunft</translation>
    </message>
    <message>
        <source>Where the training data comes from.</source>
        <translation>Woher die Trainingsdaten stammen.</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>Vorverarbeitung</translation>
    </message>
    <message>
        <source>What is done to the data before training.</source>
        <translation>Was vor dem Training mit den Daten geschieht.</translation>
    </message>
    <message>
        <source>Visual explanations</source>
        <translation>Visuelle Erklärungen</translation>
    </message>
    <message>
        <source>The model&apos;s users are shown its explanations graphically.</source>
        <translation>Den Nutzern des Modells werden seine Erklärungen grafisch gezeigt.</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Audit-Protokoll</translation>
    </message>
    <message>
        <source>Every participant&apos;s activity is logged for audit.</source>
        <translation>Die Aktivität aller Teilnehmer wird für Audits protokolliert.</translation>
    </message>
    <message>
        <source>Weight of %1</source>
        <translation>Gewicht von %1</translation>
    </message>
    <message>
        <source>Lower bound of %1</source>
        <translation>Untergrenze von %1</translation>
    </message>
    <message>
        <source>Upper bound of %1</source>
        <translation>Obergrenze von %1</translation>
    </message>
    <message>
        <source>This value and any below it score %1.</source>
        <translation>Dieser Wert und alle darunter erhalten %1.</translation>
    </message>
    <message>
        <source>This value and any above it score %1.</source>
        <translation>Dieser Wert und alle darüber erhalten %1.</translation>
    </message>
    <message>
        <source>%1 are all 0; at least one must be above 0.</source>
        <translation>%1 sind alle 0; mindestens eines muss über 0 liegen.</translation>
    </message>
    <message>
        <source>Weight preset</source>
        <translation>Gewichtsvorgabe</translation>
    </message>
    <message>
        <source>Feng et al.</source>
        <translation>Feng et al.</translation>
    </message>
    <message>
        <source>%1 (%2) must be below %3 (%4).</source>
        <translation>%1 (%2) muss unter %3 (%4) liegen.</translation>
    </message>
    <message>
        <source>Most of it holds the dataset: lower training.samples or training.image_size.</source>
        <translation>Das meiste belegt der Datensatz: Senken Sie training.samples oder training.image_size.</translation>
    </message>
    <message>
        <source>Most of it is for the clients that train at once: use fewer workers, or lower training.batch_size or training.image_size.</source>
        <translation>Das meiste belegen die gleichzeitig trainierenden Clients: Verwenden Sie weniger Threads oder senken Sie training.batch_size oder training.image_size.</translation>
    </message>
    <message>
        <source>Most of it records who trained in each round: lower training.rounds, or use an estimate.</source>
        <translation>Das meiste belegt die Aufzeichnung, wer in welcher Runde trainiert hat: Senken Sie training.rounds oder verwenden Sie eine Schätzung.</translation>
    </message>
    <message>
        <source>the trace&apos;s &quot;%1&quot; is damaged.</source>
        <translation>„%1“ im Verlauf ist beschädigt.</translation>
    </message>
    <message>
        <source>a trace is damaged: %1</source>
        <translation>ein Verlauf ist beschädigt: %1</translation>
    </message>
    <message>
        <source>The training engine could not be loaded: %1</source>
        <translation>Die Trainings-Engine konnte nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>%1 scores higher than %2, but emits more CO₂e.</source>
        <translation>%1 schneidet besser ab als %2, emittiert aber mehr CO₂e.</translation>
    </message>
    <message>
        <source>%1 scores higher than %2, but emits %3 CO₂e.</source>
        <translation>%1 schneidet besser ab als %2, emittiert aber %3 CO₂e.</translation>
    </message>
    <message>
        <source>From %1 to %2: %3.</source>
        <translation>Von %1 zu %2: %3.</translation>
    </message>
    <message>
        <source>no pillar moves</source>
        <translation>keine Säule ändert sich</translation>
    </message>
    <message>
        <source>That takes %1 CO₂e.</source>
        <translation>Das kostet %1 CO₂e.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>All clients</source>
        <translation>Alle Clients</translation>
    </message>
    <message>
        <source>Aggregation algorithm</source>
        <translation>Aggregationsalgorithmus</translation>
    </message>
    <message>
        <source>Privacy spent (ε)</source>
        <translation>Verbrauchtes Budget (ε)</translation>
    </message>
    <message>
        <source>Trainable parameters</source>
        <translation>Trainierbare Parameter</translation>
    </message>
    <message>
        <source>Test loss</source>
        <translation>Testverlust</translation>
    </message>
    <message>
        <source>Test accuracy</source>
        <translation>Testgenauigkeit</translation>
    </message>
    <message>
        <source>Variation of importance</source>
        <translation>Variation der Relevanz</translation>
    </message>
    <message>
        <source>CLEVER estimate</source>
        <translation>CLEVER-Schätzung</translation>
    </message>
    <message>
        <source>Variation of accuracy</source>
        <translation>Variation der Genauigkeit</translation>
    </message>
    <message>
        <source>Variation of selection</source>
        <translation>Variation der Auswahl</translation>
    </message>
    <message>
        <source>Variation of class sizes</source>
        <translation>Variation der Klassengrößen</translation>
    </message>
    <message>
        <source>Modelled duration (s)</source>
        <translation>Modellierte Dauer (s)</translation>
    </message>
    <message>
        <source>Model size (bytes)</source>
        <translation>Modellgröße (Bytes)</translation>
    </message>
    <message>
        <source>Upload per client and round (bytes)</source>
        <translation>Upload je Client und Runde (Bytes)</translation>
    </message>
    <message>
        <source>Download per client and round (bytes)</source>
        <translation>Download je Client und Runde (Bytes)</translation>
    </message>
    <message>
        <source>Label entropy</source>
        <translation>Label-Entropie</translation>
    </message>
    <message>
        <source>Centralised training has no clients.</source>
        <translation>Zentrales Training hat keine Clients.</translation>
    </message>
    <message>
        <source>Sites that train alone have no server.</source>
        <translation>Allein trainierende Standorte haben keinen Server.</translation>
    </message>
    <message>
        <source>No merit is tabulated for this algorithm.</source>
        <translation>Für diesen Algorithmus ist keine Güte tabelliert.</translation>
    </message>
    <message>
        <source>Sizes are the scaled deployment&apos;s; measurements are the run&apos;s.</source>
        <translation>Die Größen gelten für den skalierten Einsatz, die Messwerte für den Lauf.</translation>
    </message>
    <message>
        <source>It needs data of at least two classes.</source>
        <translation>Dafür sind Daten aus mindestens zwei Klassen nötig.</translation>
    </message>
    <message>
        <source>No client holds any data.</source>
        <translation>Kein Client hat Daten.</translation>
    </message>
    <message>
        <source>The grid of “%1” is unknown.</source>
        <translation>Das Stromnetz von „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>No benchmark mark is known for “%1”; enter its efficiency.</source>
        <translation>Für „%1“ ist kein Benchmark-Wert bekannt; geben Sie die Effizienz ein.</translation>
    </message>
    <message>
        <source>A GPU is rated on a scale made for CPUs, so it scores low.</source>
        <translation>Eine GPU wird auf einer Skala für CPUs bewertet und schneidet daher schlecht ab.</translation>
    </message>
    <message>
        <source>No client was selected.</source>
        <translation>Kein Client wurde ausgewählt.</translation>
    </message>
    <message>
        <source>Every client&apos;s accuracy is 0.</source>
        <translation>Die Genauigkeit aller Clients ist 0.</translation>
    </message>
    <message>
        <source>The model was measured after round %1, but the result is read at round %2.</source>
        <translation>Das Modell wurde nach Runde %1 gemessen, das Ergebnis wird aber in Runde %2 abgelesen.</translation>
    </message>
    <message>
        <source>Its value is not a finite number.</source>
        <translation>Der Wert ist keine endliche Zahl.</translation>
    </message>
    <message>
        <source>%1 must be below %2.</source>
        <translation>%1 muss unter %2 liegen.</translation>
    </message>
    <message>
        <source>All its weights are 0.</source>
        <translation>Alle Gewichte sind 0.</translation>
    </message>
    <message>
        <source>None of its fields applies.</source>
        <translation>Keines der Felder trifft zu.</translation>
    </message>
    <message>
        <source>Robustness</source>
        <translation>Robustheit</translation>
    </message>
    <message>
        <source>How well the model performs and withstands attack.</source>
        <translation>Wie gut das Modell arbeitet und Angriffen standhält.</translation>
    </message>
    <message>
        <source>Attack resilience</source>
        <translation>Angriffsresistenz</translation>
    </message>
    <message>
        <source>The change of input needed to flip a prediction: an estimate, not a certificate.</source>
        <translation>Die Eingabeänderung, die eine Vorhersage kippt: eine Schätzung, keine Garantie.</translation>
    </message>
    <message>
        <source>Accuracy under attack</source>
        <translation>Genauigkeit bei Angriff</translation>
    </message>
    <message>
        <source>Test accuracy under a small adversarial perturbation.</source>
        <translation>Testgenauigkeit bei einer kleinen adversarialen Störung.</translation>
    </message>
    <message>
        <source>Algorithm robustness</source>
        <translation>Algorithmische Robustheit</translation>
    </message>
    <message>
        <source>Client accuracy</source>
        <translation>Client-Genauigkeit</translation>
    </message>
    <message>
        <source>The mean over clients of the accuracy on test data with their own class mix.</source>
        <translation>Die über die Clients gemittelte Genauigkeit auf Testdaten mit ihrem eigenen Klassenmix.</translation>
    </message>
    <message>
        <source>Train for more rounds, or with a larger network or less privacy noise.</source>
        <translation>Trainieren Sie mehr Runden, mit größerem Netz oder mit weniger Privacy-Rauschen.</translation>
    </message>
    <message>
        <source>Whether clients keep parameters of their own.</source>
        <translation>Ob Clients eigene Parameter behalten.</translation>
    </message>
    <message>
        <source>Client reliability</source>
        <translation>Client-Zuverlässigkeit</translation>
    </message>
    <message>
        <source>Federation size</source>
        <translation>Föderationsgröße</translation>
    </message>
    <message>
        <source>The number of clients that must be relied on.</source>
        <translation>Die Zahl der Clients, auf die man sich verlassen muss.</translation>
    </message>
    <message>
        <source>Federate fewer clients.</source>
        <translation>Föderieren Sie weniger Clients.</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>How little the training reveals about a client.</source>
        <translation>Wie wenig das Training über einen Client verrät.</translation>
    </message>
    <message>
        <source>Privacy technique</source>
        <translation>Datenschutztechnik</translation>
    </message>
    <message>
        <source>Whether updates are clipped and noised.</source>
        <translation>Ob Updates begrenzt und verrauscht werden.</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>How mixed each client&apos;s labels are, from 0 (one class) to 1 (all alike).</source>
        <translation>Wie gemischt die Labels jedes Clients sind, von 0 (eine Klasse) bis 1 (alle gleich häufig).</translation>
    </message>
    <message>
        <source>Give each client a wider mix of classes, for example with a shared public set.</source>
        <translation>Geben Sie jedem Client einen breiteren Klassenmix, etwa mit gemeinsamen öffentlichen Beispielen.</translation>
    </message>
    <message>
        <source>Indistinguishability</source>
        <translation>Ununterscheidbarkeit</translation>
    </message>
    <message>
        <source>Privacy risk</source>
        <translation>Datenschutzrisiko</translation>
    </message>
    <message>
        <source>The worst-case chance of singling out one client.</source>
        <translation>Die Wahrscheinlichkeit, im ungünstigsten Fall einen einzelnen Client zu identifizieren.</translation>
    </message>
    <message>
        <source>Membership inference</source>
        <translation>Membership Inference</translation>
    </message>
    <message>
        <source>How well the loss tells training samples from others (AUC; 0.5 is guessing).</source>
        <translation>Wie gut der Verlust Trainingsbeispiele von anderen unterscheidet (AUC; 0,5 ist Raten).</translation>
    </message>
    <message>
        <source>Fairness</source>
        <translation>Fairness</translation>
    </message>
    <message>
        <source>How evenly clients take part and benefit.</source>
        <translation>Wie gleichmäßig die Clients teilnehmen und profitieren.</translation>
    </message>
    <message>
        <source>Selection fairness</source>
        <translation>Auswahlfairness</translation>
    </message>
    <message>
        <source>Selection variation</source>
        <translation>Auswahlvariation</translation>
    </message>
    <message>
        <source>The coefficient of variation of the times that each client was selected.</source>
        <translation>Der Variationskoeffizient der Auswahlhäufigkeit der Clients.</translation>
    </message>
    <message>
        <source>Performance fairness</source>
        <translation>Leistungsfairness</translation>
    </message>
    <message>
        <source>Accuracy variation</source>
        <translation>Genauigkeitsvariation</translation>
    </message>
    <message>
        <source>The coefficient of variation of the clients&apos; accuracies.</source>
        <translation>Der Variationskoeffizient der Genauigkeiten der Clients.</translation>
    </message>
    <message>
        <source>Worst client&apos;s accuracy</source>
        <translation>Min. Client-Genauigkeit</translation>
    </message>
    <message>
        <source>The accuracy of the client that the model serves worst.</source>
        <translation>Die Genauigkeit des Clients, dem das Modell am schlechtesten dient.</translation>
    </message>
    <message>
        <source>Class distribution</source>
        <translation>Klassenverteilung</translation>
    </message>
    <message>
        <source>Class imbalance</source>
        <translation>Klassenungleichgewicht</translation>
    </message>
    <message>
        <source>The coefficient of variation of the class sizes over all clients.</source>
        <translation>Der Variationskoeffizient der Klassengrößen über alle Clients.</translation>
    </message>
    <message>
        <source>Collect more samples of the rare classes.</source>
        <translation>Sammeln Sie mehr Beispiele der seltenen Klassen.</translation>
    </message>
    <message>
        <source>Explainability</source>
        <translation>Erklärbarkeit</translation>
    </message>
    <message>
        <source>How well a prediction can be understood.</source>
        <translation>Wie gut sich eine Vorhersage verstehen lässt.</translation>
    </message>
    <message>
        <source>Interpretability</source>
        <translation>Interpretierbarkeit</translation>
    </message>
    <message>
        <source>Model transparency</source>
        <translation>Modelltransparenz</translation>
    </message>
    <message>
        <source>The model family&apos;s grade, from 1 (neural network) to 5 (decision tree).</source>
        <translation>Die Stufe der Modellfamilie, von 1 (neuronales Netz) bis 5 (Entscheidungsbaum).</translation>
    </message>
    <message>
        <source>Only another model family raises it: every neural network has the lowest grade.</source>
        <translation>Nur eine andere Modellfamilie erhöht den Wert: Jedes neuronale Netz hat die niedrigste Stufe.</translation>
    </message>
    <message>
        <source>Parameter count</source>
        <translation>Parameterzahl</translation>
    </message>
    <message>
        <source>Whether the model is small enough to inspect.</source>
        <translation>Ob das Modell klein genug ist, um es zu untersuchen.</translation>
    </message>
    <message>
        <source>Choose a smaller network.</source>
        <translation>Wählen Sie ein kleineres Netz.</translation>
    </message>
    <message>
        <source>Post-hoc methods</source>
        <translation>Post-hoc-Methoden</translation>
    </message>
    <message>
        <source>Feature importance</source>
        <translation>Merkmalsrelevanz</translation>
    </message>
    <message>
        <source>The coefficient of variation of the inputs&apos; importances, by integrated gradients.</source>
        <translation>Der Variationskoeffizient der Relevanz der Eingaben, nach integrierten Gradienten.</translation>
    </message>
    <message>
        <source>Whether explanations are shown graphically.</source>
        <translation>Ob Erklärungen grafisch gezeigt werden.</translation>
    </message>
    <message>
        <source>Accountability</source>
        <translation>Rechenschaft</translation>
    </message>
    <message>
        <source>How fully the project is documented and logged.</source>
        <translation>Wie vollständig das Projekt dokumentiert und protokolliert ist.</translation>
    </message>
    <message>
        <source>Fact sheet</source>
        <translation>Datenblatt</translation>
    </message>
    <message>
        <source>The share of this section&apos;s fields that are filled.</source>
        <translation>Der Anteil der ausgefüllten Felder dieses Abschnitts.</translation>
    </message>
    <message>
        <source>Simulate the scenario, which fills these fields.</source>
        <translation>Simulieren Sie das Szenario; das füllt diese Felder.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Write the overview, purpose and background in the fact sheet.</source>
        <translation>Tragen Sie Überblick, Zweck und Hintergrund im Datenblatt ein.</translation>
    </message>
    <message>
        <source>Participants</source>
        <translation>Teilnehmer</translation>
    </message>
    <message>
        <source>Nothing to do: these fields follow from the settings.</source>
        <translation>Nichts zu tun: Diese Felder ergeben sich aus den Einstellungen.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Describe the data&apos;s provenance and preprocessing in the fact sheet.</source>
        <translation>Beschreiben Sie Herkunft und Vorverarbeitung der Daten im Datenblatt.</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Modellgüte</translation>
    </message>
    <message>
        <source>Fairness figures</source>
        <translation>Fairness-Kennzahlen</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Überwachung</translation>
    </message>
    <message>
        <source>Whether every participant&apos;s activity is logged for audit.</source>
        <translation>Ob die Aktivität aller Teilnehmer für Audits protokolliert wird.</translation>
    </message>
    <message>
        <source>Log every participant&apos;s activity, and declare it in the fact sheet.</source>
        <translation>Protokollieren Sie die Aktivität aller Teilnehmer und geben Sie dies im Datenblatt an.</translation>
    </message>
    <message>
        <source>How soundly clients and updates are managed.</source>
        <translation>Wie solide Clients und Updates verwaltet werden.</translation>
    </message>
    <message>
        <source>Client management</source>
        <translation>Client-Verwaltung</translation>
    </message>
    <message>
        <source>1 with a selection policy; 0.5 when all clients always train.</source>
        <translation>1 mit Auswahlverfahren; 0,5, wenn immer alle Clients trainieren.</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>A tabulated merit of the algorithm, which says nothing about this run.</source>
        <translation>Eine tabellierte Güte des Algorithmus, die nichts über diesen Lauf aussagt.</translation>
    </message>
    <message>
        <source>Sustainability</source>
        <translation>Nachhaltigkeit</translation>
    </message>
    <message>
        <source>Carbon intensity</source>
        <translation>CO₂-Intensität</translation>
    </message>
    <message>
        <source>Clients&apos; grid</source>
        <translation>Client-Stromnetz</translation>
    </message>
    <message>
        <source>The mean carbon intensity of the clients&apos; grids.</source>
        <translation>Die mittlere CO₂-Intensität der Stromnetze der Clients.</translation>
    </message>
    <message>
        <source>Train on clients in places with cleaner electricity.</source>
        <translation>Trainieren Sie auf Clients an Orten mit saubererem Strom.</translation>
    </message>
    <message>
        <source>Server&apos;s grid</source>
        <translation>Server-Stromnetz</translation>
    </message>
    <message>
        <source>The carbon intensity of the server&apos;s grid.</source>
        <translation>Die CO₂-Intensität des Stromnetzes des Servers.</translation>
    </message>
    <message>
        <source>Move the server to a place with cleaner electricity.</source>
        <translation>Verlegen Sie den Server an einen Ort mit saubererem Strom.</translation>
    </message>
    <message>
        <source>CO₂e per point</source>
        <translation>CO₂e je Punkt</translation>
    </message>
    <message>
        <source>The run&apos;s emissions for each percentage point of accuracy.</source>
        <translation>Die Emissionen des Laufs je Prozentpunkt Genauigkeit.</translation>
    </message>
    <message>
        <source>Cut the largest term of the footprint, or stop once accuracy levels off.</source>
        <translation>Senken Sie den größten Posten des Fußabdrucks oder stoppen Sie, sobald die Genauigkeit stagniert.</translation>
    </message>
    <message>
        <source>Hardware efficiency</source>
        <translation>Hardware-Effizienz</translation>
    </message>
    <message>
        <source>Clients&apos; processors</source>
        <translation>Client-Prozessoren</translation>
    </message>
    <message>
        <source>The mean benchmark mark per watt of the processors that train.</source>
        <translation>Die mittleren Benchmark-Punkte je Watt der trainierenden Prozessoren.</translation>
    </message>
    <message>
        <source>Train on processors that do more for each watt.</source>
        <translation>Trainieren Sie auf Prozessoren, die je Watt mehr leisten.</translation>
    </message>
    <message>
        <source>Server&apos;s processor</source>
        <translation>Server-Prozessor</translation>
    </message>
    <message>
        <source>The benchmark mark per watt of the server&apos;s processor.</source>
        <translation>Die Benchmark-Punkte je Watt des Server-Prozessors.</translation>
    </message>
    <message>
        <source>Aggregate on a processor that does more for each watt.</source>
        <translation>Aggregieren Sie auf einem Prozessor, der je Watt mehr leistet.</translation>
    </message>
    <message>
        <source>Federation complexity</source>
        <translation>Föderationskomplexität</translation>
    </message>
    <message>
        <source>The number of federation rounds.</source>
        <translation>Die Zahl der Föderationsrunden.</translation>
    </message>
    <message>
        <source>Train for fewer rounds, or stop at a target accuracy.</source>
        <translation>Trainieren Sie weniger Runden oder stoppen Sie bei einer Zielgenauigkeit.</translation>
    </message>
    <message>
        <source>The number of clients.</source>
        <translation>Die Zahl der Clients.</translation>
    </message>
    <message>
        <source>The share of clients selected in a round.</source>
        <translation>Der Anteil der je Runde gewählten Clients.</translation>
    </message>
    <message>
        <source>Select fewer clients in each round.</source>
        <translation>Wählen Sie in jeder Runde weniger Clients.</translation>
    </message>
    <message>
        <source>The mean number of local epochs in a round.</source>
        <translation>Die mittlere Zahl lokaler Epochen je Runde.</translation>
    </message>
    <message>
        <source>The mean number of training samples that a client holds.</source>
        <translation>Die mittlere Zahl der Trainingsbeispiele eines Clients.</translation>
    </message>
    <message>
        <source>Train on fewer samples for each client.</source>
        <translation>Trainieren Sie mit weniger Beispielen je Client.</translation>
    </message>
    <message>
        <source>The number of trainable parameters.</source>
        <translation>Die Zahl der trainierbaren Parameter.</translation>
    </message>
    <message>
        <source>%1 was left as it was, because some of the input is bad.</source>
        <translation>%1 blieb unverändert, weil ein Teil der Eingabe fehlerhaft ist.</translation>
    </message>
    <message>
        <source>Lowest-carbon setting</source>
        <translation>CO₂-ärmste Einstellung</translation>
    </message>
    <message>
        <source>The model was measured after its last round, but the result is read at an earlier one.</source>
        <translation>Das Modell wurde nach der letzten Runde gemessen, das Ergebnis aber in einer früheren abgelesen.</translation>
    </message>
    <message>
        <source>All three are read at %1 %2.</source>
        <translation>Alle drei werden bei %1 %2 abgelesen.</translation>
    </message>
    <message>
        <source>No score is known, so they are compared by their passes over the data.</source>
        <translation>Kein Wert ist bekannt, daher werden sie nach ihren Datendurchläufen verglichen.</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Gelesen als: %1</translation>
    </message>
    <message>
        <source>Further series, such as training figures, are left out; --series all prints them.</source>
        <translation>Weitere Reihen, etwa Trainingswerte, werden ausgelassen; --series all gibt sie aus.</translation>
    </message>
    <message>
        <source>No token is stored, or the keychain is locked. Run fedprint-cli token store, or give --token-stdin.</source>
        <translation>Kein Token ist gespeichert, oder der Schlüsselbund ist gesperrt. Führen Sie fedprint-cli token store aus oder geben Sie --token-stdin an.</translation>
    </message>
    <message>
        <source>The keychain holds no token, or is locked.</source>
        <translation>Der Schlüsselbund enthält kein Token oder ist gesperrt.</translation>
    </message>
    <message>
        <source>It can only be estimated, because %1.</source>
        <translation>Es lässt sich nur schätzen, denn %1.</translation>
    </message>
    <message>
        <source>%1: worked out with its stored figures, of which the catalogue has since changed %2. fedprint-cli figures shows the difference.</source>
        <translation>%1: mit den gespeicherten Werten berechnet, von denen der Katalog seither %2 geändert hat. fedprint-cli figures zeigt den Unterschied.</translation>
    </message>
    <message>
        <source>--save-model: a file holds one model. Name one scenario with --scenario, without a sweep.</source>
        <translation>--save-model: Eine Datei enthält nur ein Modell. Nennen Sie mit --scenario ein Szenario ohne Parameterstudie.</translation>
    </message>
    <message>
        <source>training diverged, so there is no model to save.</source>
        <translation>das Training ist divergiert, daher gibt es kein Modell zum Speichern.</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Use fewer cases, groups or rounds.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht. Verwenden Sie weniger Fälle, Gruppen oder Runden.</translation>
    </message>
    <message>
        <source>Small trial: %1</source>
        <translation>Kleiner Versuch: %1</translation>
    </message>
    <message>
        <source>Own data</source>
        <translation>Eigene Daten</translation>
    </message>
    <message>
        <source>Images at hospitals or other sites</source>
        <translation>Bilder in Kliniken oder an anderen Standorten</translation>
    </message>
    <message>
        <source>A few server rooms, each with a GPU.</source>
        <translation>Einige Serverräume mit je einer GPU.</translation>
    </message>
    <message>
        <source>A language model at several sites</source>
        <translation>Ein Sprachmodell an mehreren Standorten</translation>
    </message>
    <message>
        <source>Each site tunes it on its own texts.</source>
        <translation>Jeder Standort passt es an seine eigenen Texte an.</translation>
    </message>
    <message>
        <source>A keyboard or other model on phones</source>
        <translation>Ein Tastatur- oder anderes Modell auf Smartphones</translation>
    </message>
    <message>
        <source>Millions of devices; a few train in each round.</source>
        <translation>Millionen Geräte; in jeder Runde trainieren wenige.</translation>
    </message>
    <message>
        <source>Cameras or other edge devices</source>
        <translation>Kameras oder andere Edge-Geräte</translation>
    </message>
    <message>
        <source>Small boards that train where the data arises.</source>
        <translation>Kleine Platinen, die dort trainieren, wo die Daten entstehen.</translation>
    </message>
    <message>
        <source>There are only %1 in all.</source>
        <translation>Es gibt insgesamt nur %1.</translation>
    </message>
    <message>
        <source>%1 is too large to simulate.</source>
        <translation>%1 ist zu groß für eine Simulation.</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>Zentral</translation>
    </message>
    <message>
        <source>%1; with %2 W for the host</source>
        <translation>%1; mit %2 W für den Host</translation>
    </message>
    <message>
        <source>%1; estimates only</source>
        <translation>%1; nur Schätzungen</translation>
    </message>
    <message>
        <source>%1 is now an estimate. %2 cannot be trained, because %3.</source>
        <translation>%1 ist jetzt eine Schätzung. %2 lässt sich nicht trainieren, denn %3.</translation>
    </message>
    <message>
        <source>The column to predict is &quot;%1&quot;.</source>
        <translation>Vorhergesagt wird die Spalte „%1“.</translation>
    </message>
    <message>
        <source>Regression. Samples: %1 for training and %2 for testing.</source>
        <translation>Regression. Beispiele: %1 zum Trainieren und %2 zum Testen.</translation>
    </message>
    <message>
        <source>Classes: %1 (%2). Samples: %3 for training and %4 for testing.</source>
        <translation>Klassen: %1 (%2). Beispiele: %3 zum Trainieren und %4 zum Testen.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Columns [%1; roles: %2]:</source>
        <translation>Spalten [%1; Rollen: %2]:</translation>
    </message>
    <message>
        <source>Egress from %1 GB a month</source>
        <translation>Egress ab %1 GB im Monat</translation>
    </message>
    <message>
        <source>Currencies</source>
        <translation>Währungen</translation>
    </message>
    <message>
        <source>Worth of a euro</source>
        <translation>Wert eines Euro</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>only a simulation trains a model that can be saved.</source>
        <translation>nur eine Simulation trainiert ein Modell, das sich speichern lässt.</translation>
    </message>
    <message>
        <source>each site trains alone, so there is no one model to save.</source>
        <translation>jeder Standort trainiert allein, daher gibt es kein gemeinsames Modell zum Speichern.</translation>
    </message>
    <message>
        <source>An earlier version trained this run with more noise than its privacy budget needs. Train it again before comparing it with newer runs.</source>
        <translation>Eine frühere Version hat diesen Lauf mit mehr Rauschen trainiert, als sein Privacy-Budget erfordert. Trainieren Sie ihn neu, bevor Sie ihn mit neueren Läufen vergleichen.</translation>
    </message>
    <message>
        <source>table: it would have more than %1 rows, which is the limit.</source>
        <translation>table: Die Tabelle hätte mehr als die höchstens erlaubten %1 Zeilen.</translation>
    </message>
    <message>
        <source>Every client&apos;s grid</source>
        <translation>Stromnetz aller Clients</translation>
    </message>
    <message>
        <source>Server power</source>
        <translation>Serverleistung</translation>
    </message>
    <message>
        <source>Every client&apos;s power</source>
        <translation>Leistung aller Clients</translation>
    </message>
    <message>
        <source>Runs a year</source>
        <translation>Läufe pro Jahr</translation>
    </message>
    <message>
        <source>Share of new data in each run</source>
        <translation>Anteil neuer Daten je Lauf</translation>
    </message>
    <message>
        <source>Clients a round</source>
        <translation>Clients je Runde</translation>
    </message>
    <message>
        <source>Server hardware</source>
        <translation>Server-Hardware</translation>
    </message>
    <message>
        <source>Every client&apos;s hardware</source>
        <translation>Hardware aller Clients</translation>
    </message>
    <message>
        <source>%1 has changed since it was trained on, so the result is out of date.</source>
        <translation>%1 hat sich seit dem Training geändert, daher ist das Ergebnis veraltet.</translation>
    </message>
    <message>
        <source>accounting.metric: the imported run has no &quot;%1&quot;.</source>
        <translation>accounting.metric: Der importierte Lauf enthält „%1“ nicht.</translation>
    </message>
    <message>
        <source>The model is no better than always answering the average: its %1 is %2, against %3.</source>
        <translation>Das Modell ist nicht besser, als immer den Mittelwert zu nennen: %1 %2 gegenüber %3.</translation>
    </message>
    <message>
        <source>The model is no better than always answering the majority class: its %1 is %2, against %3.</source>
        <translation>Das Modell ist nicht besser, als immer die häufigste Klasse zu nennen: %1 %2 gegenüber %3.</translation>
    </message>
    <message>
        <source>The target for %1, %2, is no better than the trivial answer&apos;s %3, so the first round that beats that is read.</source>
        <translation>Das Ziel für %1, %2, ist nicht besser als die triviale Antwort mit %3, daher wird die erste Runde abgelesen, die diese übertrifft.</translation>
    </message>
    <message>
        <source>The target for %1 is %2, from accounting.target_accuracy. Set accounting.target_score for one in its own unit.</source>
        <translation>Das Ziel für %1 ist %2, aus accounting.target_accuracy. Setzen Sie accounting.target_score für ein Ziel in der Einheit der Metrik.</translation>
    </message>
    <message>
        <source>The raw data must be allowed to go there.</source>
        <translation>Die Rohdaten müssen dorthin übertragen werden dürfen.</translation>
    </message>
    <message>
        <source>The model in use is older, which only your own data can judge.</source>
        <translation>Das eingesetzte Modell ist dann älter; die Folgen zeigen nur Ihre eigenen Daten.</translation>
    </message>
    <message>
        <source>Stop at %1 %2</source>
        <translation>Bei %1 %2 stoppen</translation>
    </message>
    <message>
        <source>Stop at %2 %1</source>
        <translation>Bei %2 %1 stoppen</translation>
    </message>
    <message>
        <source>It assumes that no more rounds are needed.</source>
        <translation>Das setzt voraus, dass nicht mehr Runden nötig sind.</translation>
    </message>
    <message>
        <source>Train %1 clients a round, not %2</source>
        <translation>%1 statt %2 Clients je Runde trainieren</translation>
    </message>
    <message>
        <source>Train %1 local epochs a round, not %2</source>
        <translation>%1 statt %2 lokale Epochen je Runde trainieren</translation>
    </message>
    <message>
        <source>It assumes that half the rounds are then enough.</source>
        <translation>Das setzt voraus, dass dann die Hälfte der Runden reicht.</translation>
    </message>
    <message>
        <source>Fine-tune with LoRA</source>
        <translation>Mit LoRA feinabstimmen</translation>
    </message>
    <message>
        <source>It needs a pretrained model, and assumes that no more rounds are needed.</source>
        <translation>Das braucht ein vortrainiertes Modell und setzt voraus, dass nicht mehr Runden nötig sind.</translation>
    </message>
    <message>
        <source>The model sees less of the other clients&apos; data.</source>
        <translation>Das Modell sieht weniger von den Daten der anderen Clients.</translation>
    </message>
    <message>
        <source>Train in 16-bit precision</source>
        <translation>Mit 16-Bit-Präzision trainieren</translation>
    </message>
    <message>
        <source>Simulations train in FP32, so check it in a real run.</source>
        <translation>Simulationen trainieren in FP32; prüfen Sie es daher in einem echten Lauf.</translation>
    </message>
    <message>
        <source>It cannot be simulated here, so check it in a real run.</source>
        <translation>Das lässt sich hier nicht simulieren; prüfen Sie es daher in einem echten Lauf.</translation>
    </message>
    <message>
        <source>The small trial learned nothing, so it does not tell.</source>
        <translation>Der kleine Versuch hat nichts gelernt und sagt daher nichts aus.</translation>
    </message>
    <message>
        <source>Host power, %1</source>
        <translation>Host-Leistung, %1</translation>
    </message>
    <message>
        <source>Overhead per round, %1</source>
        <translation>Overhead je Runde, %1</translation>
    </message>
    <message>
        <source>Storage power</source>
        <translation>Leistung des Speichers</translation>
    </message>
    <message>
        <source>Federation&apos;s extra passes</source>
        <translation>Mehrdurchläufe der Föderation</translation>
    </message>
    <message>
        <source>%1 columns could be this</source>
        <translation>%1 Spalten kommen dafür infrage</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is used instead</source>
        <translation>stattdessen wird „%1“ verwendet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HEADING=ROLE or HEADING=ROLE:UNIT.</source>
        <translation>„%1“ hat nicht die Form ÜBERSCHRIFT=ROLLE oder ÜBERSCHRIFT=ROLLE:EINHEIT.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>„%1“ ist keines von %2.</translation>
    </message>
    <message>
        <source>the role %1 has no unit.</source>
        <translation>die Rolle %1 hat keine Einheit.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit of %2, which can be in %3.</source>
        <translation>„%1“ ist keine Einheit für %2; möglich sind %3.</translation>
    </message>
    <message>
        <source>%1 Such faults are too many to skip: %2 of %3.</source>
        <translation>%1 Es sind zu viele solche Fehler, um sie zu überspringen: %2 von %3.</translation>
    </message>
    <message>
        <source>%1: %2 of %3. %4</source>
        <translation>%1: %2 von %3. %4</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a row&apos;s number, or 0.</source>
        <translation>„%1“ ist weder eine Zeilennummer noch 0.</translation>
    </message>
    <message>
        <source>%1 has no headings in row %2.</source>
        <translation>%1 hat in Zeile %2 keine Überschriften.</translation>
    </message>
    <message>
        <source>The grid figure of %1 counts only its own power stations, so it is not comparable with zones and cloud regions, which can be far higher: prefer a zone: location.</source>
        <translation>Der Stromnetzwert für %1 zählt nur die eigenen Kraftwerke und ist daher nicht mit Zonen und Cloud-Regionen vergleichbar, die weit höher liegen können: Wählen Sie besser einen Ort mit zone:.</translation>
    </message>
    <message>
        <source>No %2 rate is known for %1, so it is timed in %3.</source>
        <translation>Für %1 ist kein Tempo in %2 bekannt, daher wird die Zeit in %3 berechnet.</translation>
    </message>
    <message>
        <source>power_w is the whole machine&apos;s, so host_w is not added: %1.</source>
        <translation>power_w gilt für den ganzen Rechner, daher wird host_w nicht addiert: %1.</translation>
    </message>
    <message>
        <source>No site in the data has the name of these groups: %1.</source>
        <translation>Kein Standort in den Daten heißt wie diese Gruppen: %1.</translation>
    </message>
    <message>
        <source>The data decides how many samples each site has, so clients.samples has no effect: %1.</source>
        <translation>Die Daten bestimmen, wie viele Beispiele jeder Standort hat, daher ist clients.samples wirkungslos: %1.</translation>
    </message>
    <message>
        <source>The extrapolation assumes the same rounds and quality at a different size.</source>
        <translation>Die Extrapolation nimmt bei anderer Größe dieselben Runden und dieselbe Qualität an.</translation>
    </message>
    <message>
        <source>The total is for a year of %1 runs and %2 tuning runs.</source>
        <translation>Die Summe gilt für ein Jahr mit %1 Läufen und %2 Tuning-Läufen.</translation>
    </message>
    <message>
        <source>The total is for a year of %1 runs.</source>
        <translation>Die Summe gilt für ein Jahr mit %1 Läufen.</translation>
    </message>
    <message>
        <source>The raw data is uploaded once: set network.new_data_share if later runs bring new data.</source>
        <translation>Die Rohdaten werden einmal hochgeladen: Setzen Sie network.new_data_share, wenn spätere Läufe neue Daten bringen.</translation>
    </message>
    <message>
        <source>training.dataset: an estimate knows nothing of &quot;%1&quot;. Choose a known dataset, or set estimate.samples_per_client or every group&apos;s clients.samples.</source>
        <translation>training.dataset: Eine Schätzung weiß nichts über „%1“. Wählen Sie einen bekannten Datensatz oder setzen Sie estimate.samples_per_client oder clients.samples für jede Gruppe.</translation>
    </message>
    <message>
        <source>The number of samples is that of %1, which this model does not read. Set estimate.samples_per_client.</source>
        <translation>Die Zahl der Beispiele ist die von %1, das dieses Modell nicht liest. Setzen Sie estimate.samples_per_client.</translation>
    </message>
    <message>
        <source>clients.samples: the groups that give theirs hold %1, which leaves none of the dataset&apos;s %2 for the others. Give every group&apos;s samples, or set estimate.samples_per_client.</source>
        <translation>clients.samples: Die Gruppen mit eigener Angabe haben %1 Beispiele, sodass von den %2 des Datensatzes keines für die übrigen bleibt. Geben Sie die Beispiele jeder Gruppe an oder setzen Sie estimate.samples_per_client.</translation>
    </message>
    <message>
        <source>The recorded quality holds only if the imported run used this compression.</source>
        <translation>Die aufgezeichnete Qualität gilt nur, wenn der importierte Lauf diese Kompression verwendet hat.</translation>
    </message>
    <message>
        <source>What compression costs in quality or extra rounds is unknown in an estimate. Simulate it, or set estimate.compressed_accuracy.</source>
        <translation>Was die Kompression an Qualität oder zusätzlichen Runden kostet, ist in einer Schätzung unbekannt. Simulieren Sie sie oder setzen Sie estimate.compressed_accuracy.</translation>
    </message>
    <message>
        <source>a batch size of %1</source>
        <translation>eine Batchgröße von %1</translation>
    </message>
    <message>
        <source>%1 precision</source>
        <translation>die Präzision %1</translation>
    </message>
    <message>
        <source>LoRA with a batch size of %1</source>
        <translation>LoRA mit einer Batchgröße von %1</translation>
    </message>
    <message>
        <source>%1 accelerators that share the model</source>
        <translation>%1 Beschleuniger, die sich das Modell teilen</translation>
    </message>
    <message>
        <source>a device with %1 GB</source>
        <translation>ein Gerät mit %1 GB</translation>
    </message>
    <message>
        <source>The model does not fit in memory on %1: training needs at least %2 GB, and %3 GB are assumed (set memory_gb). What would fit: %4.</source>
        <translation>Das Modell passt auf %1 nicht in den Speicher: Das Training braucht mindestens %2 GB, angenommen werden %3 GB (setzen Sie memory_gb). Was passen würde: %4.</translation>
    </message>
    <message>
        <source>The model does not fit in memory on %1: training needs at least %2 GB, and it has %3 GB. What would fit: %4.</source>
        <translation>Das Modell passt auf %1 nicht in den Speicher: Das Training braucht mindestens %2 GB, vorhanden sind %3 GB. Was passen würde: %4.</translation>
    </message>
    <message>
        <source>One run takes %1 days, which does not fit in a year. Use faster or more accelerators, or fewer rounds or samples.</source>
        <translation>Ein Lauf dauert %1 Tage und passt nicht in ein Jahr. Verwenden Sie schnellere oder mehr Beschleuniger oder weniger Runden oder Beispiele.</translation>
    </message>
    <message>
        <source>%1 runs of %2 days each do not fit in a year. At most %3 fit on this hardware, or each must be %4 times as fast.</source>
        <translation>%1 Läufe von je %2 Tagen passen nicht in ein Jahr. Auf dieser Hardware passen höchstens %3, oder jeder muss %4-mal so schnell sein.</translation>
    </message>
    <message>
        <source>The times were imported for %1, and do not follow the hardware. To model other devices, turn off estimate.recorded_times.</source>
        <translation>Die Zeiten wurden für %1 importiert und folgen der Hardware nicht. Um andere Geräte zu modellieren, schalten Sie estimate.recorded_times aus.</translation>
    </message>
    <message>
        <source>The power is still the imported run&apos;s. To model other devices, clear power_w.</source>
        <translation>Die Leistung ist weiterhin die des importierten Laufs. Um andere Geräte zu modellieren, leeren Sie power_w.</translation>
    </message>
    <message>
        <source>The times were imported with training.local_epochs=%1, and do not follow it. To model other epochs, turn off estimate.recorded_times.</source>
        <translation>Die Zeiten wurden mit training.local_epochs=%1 importiert und folgen dieser Einstellung nicht. Um andere Epochen zu modellieren, schalten Sie estimate.recorded_times aus.</translation>
    </message>
    <message>
        <source>The work is as the file lists it, and does not follow %1.</source>
        <translation>Der Aufwand ist der in der Datei aufgeführte und richtet sich nicht nach %1.</translation>
    </message>
    <message>
        <source>A client uploaded %1 bytes, but the chosen model has %2. The times are modelled for the chosen one: set training.model to the one that was trained.</source>
        <translation>Ein Client hat %1 Bytes hochgeladen, das gewählte Modell hat aber %2. Die Zeiten werden für das gewählte modelliert: Setzen Sie training.model auf das Modell, das trainiert wurde.</translation>
    </message>
    <message>
        <source>training.clients: the imported run lists %1 clients. For a larger fleet, set scale.clients.</source>
        <translation>training.clients: Der importierte Lauf nennt %1 Clients. Setzen Sie für eine größere Flotte scale.clients.</translation>
    </message>
    <message>
        <source>Exchange rate</source>
        <translation>Wechselkurs</translation>
    </message>
    <message>
        <source>New data for each run</source>
        <translation>Neue Daten je Lauf</translation>
    </message>
    <message>
        <source>data sent × its price; the energy is in the clients&apos; transfers</source>
        <translation>gesendete Daten × Preis; die Energie steckt in den Übertragungen der Clients</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>Divided by extra passes</source>
        <translation>Geteilt durch Mehrdurchläufe</translation>
    </message>
    <message>
        <source>Evaluation time</source>
        <translation>Auswertungszeit</translation>
    </message>
    <message>
        <source>Held-out samples</source>
        <translation>Testbeispiele</translation>
    </message>
    <message>
        <source>Overhead per round</source>
        <translation>Overhead je Runde</translation>
    </message>
    <message>
        <source>Accelerators</source>
        <translation>Beschleuniger</translation>
    </message>
    <message>
        <source>Rated power</source>
        <translation>Nennleistung</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Host power, added</source>
        <translation>Host-Leistung, addiert</translation>
    </message>
    <message>
        <source>Arithmetic in a step</source>
        <translation>Rechenzeit je Schritt</translation>
    </message>
    <message>
        <source>Sustained speed in %1</source>
        <translation>Dauerrechenleistung in %1</translation>
    </message>
    <message>
        <source>Host in a step</source>
        <translation>Host-Zeit je Schritt</translation>
    </message>
    <message>
        <source>Loading a sample</source>
        <translation>Laden eines Beispiels</translation>
    </message>
    <message>
        <source>Memory in a step</source>
        <translation>Speicherzeit je Schritt</translation>
    </message>
    <message>
        <source>Activations per sample</source>
        <translation>Aktivierungen je Beispiel</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Speicherverkehr</translation>
    </message>
    <message>
        <source>Memory bandwidth</source>
        <translation>Speicherbandbreite</translation>
    </message>
    <message>
        <source>Host-bound step</source>
        <translation>Vom Host begrenzter Schritt</translation>
    </message>
    <message>
        <source>Memory-bound step</source>
        <translation>Vom Speicher begrenzter Schritt</translation>
    </message>
    <message>
        <source>Arithmetic-bound step</source>
        <translation>Vom Rechnen begrenzter Schritt</translation>
    </message>
    <message>
        <source>Small server</source>
        <translation>Kleiner Server</translation>
    </message>
    <message>
        <source>%1 has too few readable samples to train and test on.</source>
        <translation>%1 hat zu wenige lesbare Beispiele zum Trainieren und Testen.</translation>
    </message>
    <message>
        <source>%1 holds the value %2, and the model reads tokens from 0 to %3.</source>
        <translation>%1 enthält den Wert %2, das Modell liest aber Tokens von 0 bis %3.</translation>
    </message>
    <message>
        <source>%1: %2. That is a guess, which %3 overrules.</source>
        <translation>%1: %2. Das ist eine Vermutung; %3 hat Vorrang.</translation>
    </message>
    <message>
        <source>%1 holds images, but not their classes. Put them in a folder for each of two or more classes, or put a CSV table of file names and labels beside them.</source>
        <translation>%1 enthält Bilder, aber nicht ihre Klassen. Legen Sie sie in je einen Ordner für mindestens zwei Klassen, oder legen Sie eine CSV-Tabelle mit Dateinamen und Labels daneben.</translation>
    </message>
    <message>
        <source>%1 is a DICOM or NIfTI scan. Convert the scans to PNG or TIFF, in a folder for each class.</source>
        <translation>%1 ist ein DICOM- oder NIfTI-Scan. Wandeln Sie die Scans in PNG oder TIFF um, mit einem Ordner je Klasse.</translation>
    </message>
    <message>
        <source>%1 is a NumPy array. Save the arrays together, with numpy.savez(file, x_train=…, y_train=…, x_test=…, y_test=…).</source>
        <translation>%1 ist ein NumPy-Array. Speichern Sie die Arrays gemeinsam, mit numpy.savez(file, x_train=…, y_train=…, x_test=…, y_test=…).</translation>
    </message>
    <message>
        <source>training.task: the labels of %1 are classes, not numbers to predict.</source>
        <translation>training.task: Die Labels von %1 sind Klassen, keine vorherzusagenden Zahlen.</translation>
    </message>
    <message>
        <source>training.clients: the data cannot be shared among %1 clients. An estimate (training.source=estimate) takes any number.</source>
        <translation>training.clients: Die Daten lassen sich nicht auf %1 Clients verteilen. Eine Schätzung (training.source=estimate) erlaubt jede Anzahl.</translation>
    </message>
    <message>
        <source>training.partition: %1 has no natural clients. They come from LEAF files, from a folder or a table for each site, or from the column that training.client_column names.</source>
        <translation>training.partition: %1 hat keine natürlichen Clients. Diese stammen aus LEAF-Dateien, aus einem Ordner oder einer Tabelle je Standort oder aus der Spalte, die training.client_column nennt.</translation>
    </message>
    <message>
        <source>clients.samples: the groups need at least %1 training samples, and the data has %2. Give smaller sizes in the same proportions and price the real ones with scale.samples_per_client, or estimate.</source>
        <translation>clients.samples: Die Gruppen brauchen mindestens %1 Trainingsbeispiele, die Daten haben %2. Geben Sie kleinere Größen im selben Verhältnis an und bilanzieren Sie die echten mit scale.samples_per_client, oder schätzen Sie.</translation>
    </message>
    <message>
        <source>This split mixes the data&apos;s %1 natural clients. To keep them, set training.partition to natural and training.clients to %1.</source>
        <translation>Diese Aufteilung mischt die %1 natürlichen Clients der Daten. Um sie zu behalten, setzen Sie training.partition auf natural und training.clients auf %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has the role %2.</source>
        <translation>„%1“ hat bereits die Rolle %2.</translation>
    </message>
    <message>
        <source>Label to predict</source>
        <translation>Vorherzusagendes Label</translation>
    </message>
    <message>
        <source>A class, marked by 1</source>
        <translation>Eine Klasse, mit 1 markiert</translation>
    </message>
    <message>
        <source>Image file</source>
        <translation>Bilddatei</translation>
    </message>
    <message>
        <source>Feature: a number</source>
        <translation>Merkmal: Zahl</translation>
    </message>
    <message>
        <source>Feature: a category</source>
        <translation>Merkmal: Kategorie</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Training or test</source>
        <translation>Training oder Test</translation>
    </message>
    <message>
        <source>labels often have this heading</source>
        <translation>Labels haben oft diese Überschrift</translation>
    </message>
    <message>
        <source>its heading names a site</source>
        <translation>die Überschrift nennt einen Standort</translation>
    </message>
    <message>
        <source>it identifies the rows</source>
        <translation>sie kennzeichnet die Zeilen</translation>
    </message>
    <message>
        <source>it holds %1 different values, among them text such as &quot;%2&quot;</source>
        <translation>sie enthält %1 verschiedene Werte, darunter Text wie „%2“</translation>
    </message>
    <message>
        <source>it holds %1 different texts</source>
        <translation>sie enthält %1 verschiedene Texte</translation>
    </message>
    <message>
        <source>it holds text such as &quot;%1&quot; among its numbers</source>
        <translation>sie enthält zwischen den Zahlen Text wie „%1“</translation>
    </message>
    <message>
        <source>Tables that are not used: %1.</source>
        <translation>Nicht verwendete Tabellen: %1.</translation>
    </message>
    <message>
        <source>the test table lacks it</source>
        <translation>sie fehlt in der Testtabelle</translation>
    </message>
    <message>
        <source>it comes last</source>
        <translation>sie steht an letzter Stelle</translation>
    </message>
    <message>
        <source>%1 is not used, as it has no labels.</source>
        <translation>%1 wird nicht verwendet, da Labels fehlen.</translation>
    </message>
    <message>
        <source>%1 holds several tables with different columns, such as %2 and %3. Choose the one that holds the features and the label.</source>
        <translation>%1 enthält mehrere Tabellen mit verschiedenen Spalten, etwa %2 und %3. Wählen Sie die mit den Merkmalen und dem Label.</translation>
    </message>
    <message>
        <source>Rows skipped</source>
        <translation>Übersprungene Zeilen</translation>
    </message>
    <message>
        <source>%1: %2 is too large.</source>
        <translation>%1: %2 ist zu groß.</translation>
    </message>
    <message>
        <source>Cells taken as missing</source>
        <translation>Als fehlend gewertete Zellen</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <translation>%1 hat keine Zeilen.</translation>
    </message>
    <message>
        <source>training.label_column: no column of %1 is left to be the label.</source>
        <translation>training.label_column: In %1 bleibt keine Spalte für das Label übrig.</translation>
    </message>
    <message>
        <source>%1 lists images. Give the folder that holds both it and them. To learn from its other columns instead, put &quot;%2&quot; in training.ignore_columns.</source>
        <translation>%1 listet Bilder auf. Geben Sie den Ordner an, der die Tabelle und die Bilder enthält. Um stattdessen aus den anderen Spalten zu lernen, tragen Sie „%2“ in training.ignore_columns ein.</translation>
    </message>
    <message>
        <source>A table</source>
        <translation>Eine Tabelle</translation>
    </message>
    <message>
        <source>Images skipped</source>
        <translation>Übersprungene Bilder</translation>
    </message>
    <message>
        <source>The images have more than 8 bits. Their values from %1 to %2 were spread from black to white.</source>
        <translation>Die Bilder haben mehr als 8 Bit. Ihre Werte von %1 bis %2 wurden von Schwarz bis Weiß verteilt.</translation>
    </message>
    <message>
        <source>The test images&apos; classes come from %1.</source>
        <translation>Die Klassen der Testbilder stammen aus %1.</translation>
    </message>
    <message>
        <source>The test images are not used, as they have no classes.</source>
        <translation>Die Testbilder werden nicht verwendet, da sie keine Klassen haben.</translation>
    </message>
    <message>
        <source>Images skipped, as their files are empty: %1 (%2).</source>
        <translation>Übersprungene Bilder, deren Dateien leer sind: %1 (%2).</translation>
    </message>
    <message>
        <source>Files that are not used: %1 (%2).</source>
        <translation>Nicht verwendete Dateien: %1 (%2).</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>training.layout: %1 holds no table with a column of its images&apos; names.</source>
        <translation>training.layout: %1 enthält keine Tabelle mit einer Spalte der Bildnamen.</translation>
    </message>
    <message>
        <source>training.layout: the folders of %1 give no two classes in this layout.</source>
        <translation>training.layout: Die Ordner von %1 ergeben in dieser Anordnung keine zwei Klassen.</translation>
    </message>
    <message>
        <source>it is the first column that could be</source>
        <translation>sie ist die erste Spalte, die infrage kommt</translation>
    </message>
    <message>
        <source>it holds only 0 and 1</source>
        <translation>sie enthält nur 0 und 1</translation>
    </message>
    <message>
        <source>%1: %2 has no class or several, and Fedprint trains on one class an image.</source>
        <translation>%1: %2 hat keine oder mehrere Klassen, Fedprint trainiert aber mit einer Klasse je Bild.</translation>
    </message>
    <message>
        <source>%1 is not used, as it lacks columns of %2.</source>
        <translation>%1 wird nicht verwendet, da Spalten von %2 fehlen.</translation>
    </message>
    <message>
        <source>Rows whose image is not there: %1 (%2).</source>
        <translation>Zeilen, deren Bild fehlt: %1 (%2).</translation>
    </message>
    <message>
        <source>%1: each x must be a list of numbers or a text, and each y one class number or one character.</source>
        <translation>%1: Jedes x muss eine Zahlenliste oder ein Text sein, jedes y eine Klassennummer oder ein Zeichen.</translation>
    </message>
    <message>
        <source>%1 holds text. Choose a .pt2 model whose input is tokens for an embedding.</source>
        <translation>%1 enthält Text. Wählen Sie ein .pt2-Modell, dessen Eingabe Tokens für ein Embedding sind.</translation>
    </message>
    <message>
        <source>Each text&apos;s first %1 words were hashed to %2 tokens. A pretrained model needs its own tokeniser&apos;s tokens, in an .npz file.</source>
        <translation>Die ersten %1 Wörter jedes Texts wurden per Hash auf %2 Tokens abgebildet. Ein vortrainiertes Modell braucht die Tokens seines eigenen Tokenizers, in einer .npz-Datei.</translation>
    </message>
    <message>
        <source>it mixes texts and numbers</source>
        <translation>die Datei mischt Texte und Zahlen</translation>
    </message>
    <message>
        <source>%1 holds values of type %2, which are not plain numbers.</source>
        <translation>%1 enthält Werte vom Typ %2, die keine einfachen Zahlen sind.</translation>
    </message>
    <message>
        <source>%1 gives each sample %2 labels. Fedprint trains on one class a sample.</source>
        <translation>%1 gibt jedem Beispiel %2 Labels. Fedprint trainiert mit einer Klasse je Beispiel.</translation>
    </message>
    <message>
        <source>label number %1 is not a number</source>
        <translation>Label Nr. %1 ist keine Zahl</translation>
    </message>
    <message>
        <source>label number %1 is negative, too large or not whole</source>
        <translation>Label Nr. %1 ist negativ, zu groß oder nicht ganzzahlig</translation>
    </message>
    <message>
        <source>row %1 holds a number that is too large</source>
        <translation>Zeile %1 enthält eine zu große Zahl</translation>
    </message>
    <message>
        <source>it has %1 samples for %2 labels</source>
        <translation>die Datei hat %1 Beispiele für %2 Labels</translation>
    </message>
    <message>
        <source>its samples differ in size from the training samples</source>
        <translation>die Beispiele haben eine andere Größe als die Trainingsbeispiele</translation>
    </message>
    <message>
        <source>%1 does not hold rows of numbers, or flat grey or colour images. 3D volumes cannot be trained on.</source>
        <translation>%1 enthält weder Zahlenzeilen noch flache Graustufen- oder Farbbilder. Mit 3D-Volumen kann nicht trainiert werden.</translation>
    </message>
    <message>
        <source>NumPy arrays</source>
        <translation>NumPy-Arrays</translation>
    </message>
    <message>
        <source>The label of %1</source>
        <translation>Das Label von %1</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not train, validation or test.</source>
        <translation>%1: „%2“ ist nicht train, validation oder test.</translation>
    </message>
    <message>
        <source>Validation rows, which are not used: %1.</source>
        <translation>Validierungszeilen, die nicht verwendet werden: %1.</translation>
    </message>
    <message>
        <source>The validation rows serve as the test set.</source>
        <translation>Die Validierungszeilen dienen als Testdaten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in %2</source>
        <translation>„%1“ in %2</translation>
    </message>
    <message>
        <source>training.label_column: %1 has %2 different values in %3 rows, so it does not hold classes. Name the column that does.</source>
        <translation>training.label_column: %1 hat %2 verschiedene Werte in %3 Zeilen, enthält also keine Klassen. Nennen Sie die Spalte mit den Klassen.</translation>
    </message>
    <message>
        <source>training.label_column: %1 is empty or never changes, and there must be at least two classes.</source>
        <translation>training.label_column: %1 ist leer oder ändert sich nie, es muss aber mindestens zwei Klassen geben.</translation>
    </message>
    <message>
        <source>Each table was taken for a site, named after its file or folder.</source>
        <translation>Jede Tabelle gilt als ein Standort, benannt nach ihrer Datei oder ihrem Ordner.</translation>
    </message>
    <message>
        <source>%1, row %2 has %3 of %4 cells.</source>
        <translation>%1, Zeile %2 hat %3 von %4 Zellen.</translation>
    </message>
    <message>
        <source>%1, row %2 has %3 cells for %4 columns: a cell that holds the separator must be in quotation marks.</source>
        <translation>%1, Zeile %2 hat %3 Zellen für %4 Spalten: Eine Zelle, die das Trennzeichen enthält, muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Predict a class</source>
        <translation>Klasse vorhersagen</translation>
    </message>
    <message>
        <source>Predict a number</source>
        <translation>Zahl vorhersagen</translation>
    </message>
    <message>
        <source>training.task: %1 has %2 different numbers in %3 samples, so it does not hold classes. Set the task to regression, or choose another label.</source>
        <translation>training.task: %1 hat %2 verschiedene Zahlen in %3 Beispielen und enthält daher keine Klassen. Setzen Sie die Aufgabe auf regression oder wählen Sie ein anderes Label.</translation>
    </message>
    <message>
        <source>%1 holds a value that is missing or too large.</source>
        <translation>%1 enthält einen fehlenden oder zu großen Wert.</translation>
    </message>
    <message>
        <source>%1 never changes, so there is nothing to predict.</source>
        <translation>%1 ändert sich nie, daher gibt es nichts vorherzusagen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; as &quot;%2&quot;</source>
        <translation>„%1“ als „%2“</translation>
    </message>
    <message>
        <source>The test set spells its classes differently. Read: %1.</source>
        <translation>Die Testdaten schreiben ihre Klassen anders. Gelesen: %1.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 test samples are of classes that training never has (%4). The training classes are %5. Name them alike, or give only the training data, which is then split.</source>
        <translation>%1: %2 von %3 Testbeispielen gehören zu Klassen, die im Training nie vorkommen (%4). Die Trainingsklassen sind %5. Benennen Sie sie gleich oder geben Sie nur die Trainingsdaten an, die dann aufgeteilt werden.</translation>
    </message>
    <message>
        <source>Test samples of classes that training never has, which no model can get right: %1 of %2 (%3).</source>
        <translation>Testbeispiele aus Klassen, die im Training nie vorkommen und die kein Modell treffen kann: %1 von %2 (%3).</translation>
    </message>
    <message>
        <source>The data was split 70/30 at each site: %1 samples for training and %2 for testing.</source>
        <translation>Die Daten wurden an jedem Standort 70/30 aufgeteilt: %1 Beispiele zum Trainieren und %2 zum Testen.</translation>
    </message>
    <message>
        <source>The data was split 70/30: %1 samples for training and %2 for testing.</source>
        <translation>Die Daten wurden 70/30 aufgeteilt: %1 Beispiele zum Trainieren und %2 zum Testen.</translation>
    </message>
    <message>
        <source>training.model: %1 can only be estimated, because %2. Set training.source to estimate.</source>
        <translation>training.model: %1 lässt sich nur schätzen, denn %2. Setzen Sie training.source auf estimate.</translation>
    </message>
    <message>
        <source>Not measured, as it would take %1 GFLOP with this model. Set training.probing to always to measure it.</source>
        <translation>Nicht gemessen, da dies mit diesem Modell %1 GFLOP kosten würde. Setzen Sie training.probing zum Messen auf always.</translation>
    </message>
    <message>
        <source>Not measured: it needs small changes to the inputs, and tokens have none.</source>
        <translation>Nicht gemessen: Dafür sind kleine Änderungen der Eingaben nötig, und die gibt es bei Tokens nicht.</translation>
    </message>
    <message>
        <source>%1 reads %2 tokens a sample, and the dataset holds images of %3. Choose a dataset of tokens.</source>
        <translation>%1 liest %2 Tokens je Beispiel, der Datensatz enthält aber Bilder der Größe %3. Wählen Sie einen Datensatz mit Tokens.</translation>
    </message>
    <message>
        <source>%1 reads samples of the shape %2, and the dataset&apos;s have the shape %3. Export it with a batch of the dataset&apos;s shape.</source>
        <translation>%1 liest Beispiele der Form %2, die des Datensatzes haben aber die Form %3. Exportieren Sie es mit einem Batch in der Form des Datensatzes.</translation>
    </message>
    <message>
        <source>the last layer of %1 has %2 outputs, and regression needs one. Change it, and export it again.</source>
        <translation>die letzte Schicht von %1 hat %2 Ausgaben, eine Regression braucht aber genau eine. Ändern Sie sie und exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>the last layer of %1 has %2 outputs, and the dataset has %3 classes. Give it one output for each class, and export it again.</source>
        <translation>die letzte Schicht von %1 hat %2 Ausgaben, der Datensatz aber %3 Klassen. Geben Sie ihr eine Ausgabe je Klasse und exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>this model has batch normalisation, which needs at least 2 samples a batch.</source>
        <translation>dieses Modell nutzt Batch-Normalisierung, die mindestens 2 Beispiele je Batch braucht.</translation>
    </message>
    <message>
        <source>training.personalisation: each client would keep the only layer that is trained, and share nothing.</source>
        <translation>training.personalisation: Jeder Client würde die einzige trainierte Schicht behalten und nichts teilen.</translation>
    </message>
    <message>
        <source>it runs only on batches of %1, as it was exported. Export it again from a batch of two or more, with %2.</source>
        <translation>das Modell läuft nur mit der Batchgröße %1, mit der es exportiert wurde. Exportieren Sie es erneut aus einem Batch von mindestens zwei Beispielen, mit %2.</translation>
    </message>
    <message>
        <source>The model cannot be written to %1: %2</source>
        <translation>Das Modell kann nicht nach %1 geschrieben werden: %2</translation>
    </message>
    <message>
        <source>training.model: node %1 (%2) cannot be run: %3</source>
        <translation>training.model: Knoten %1 (%2) kann nicht ausgeführt werden: %3</translation>
    </message>
    <message>
        <source>it gives the shape %1, not %2.</source>
        <translation>er liefert die Form %1 statt %2.</translation>
    </message>
    <message>
        <source>The model ran in batches of %1, as it was exported. The result is the same, but it is quicker if exported with %2.</source>
        <translation>Das Modell lief mit der Batchgröße %1, mit der es exportiert wurde. Das Ergebnis ist dasselbe, aber mit %2 exportiert läuft es schneller.</translation>
    </message>
    <message>
        <source>The cache in %1 cannot be written (%2). Training goes on, but would start again after a crash.</source>
        <translation>Der Cache in %1 kann nicht geschrieben werden (%2). Das Training läuft weiter, würde nach einem Absturz aber von vorn beginnen.</translation>
    </message>
    <message>
        <source>it has no tensor %1 of shape %2, so it is for another model</source>
        <translation>die Datei hat keinen Tensor %1 der Form %2 und gehört daher zu einem anderen Modell</translation>
    </message>
    <message>
        <source>training.model: %1 cannot be used: %2</source>
        <translation>training.model: %1 kann nicht verwendet werden: %2</translation>
    </message>
    <message>
        <source>its %1 is larger than the limit of %2 MB.</source>
        <translation>%1 darin überschreitet das Limit von %2 MB.</translation>
    </message>
    <message>
        <source>it was written by torch.save or torch.jit.save. Write it with torch.export.save(torch.export.export(model, (batch,)), &quot;net.pt2&quot;).</source>
        <translation>die Datei wurde mit torch.save oder torch.jit.save geschrieben. Schreiben Sie sie mit torch.export.save(torch.export.export(model, (batch,)), &quot;net.pt2&quot;).</translation>
    </message>
    <message>
        <source>it has an older archive layout, whose weights are pickled. Export it again with PyTorch 2.11.</source>
        <translation>die Datei hat einen älteren Archivaufbau mit Gewichten im Pickle-Format. Exportieren Sie das Modell erneut mit PyTorch 2.11.</translation>
    </message>
    <message>
        <source>it holds no %1. Write it with torch.export.save.</source>
        <translation>in der Datei fehlt %1. Schreiben Sie sie mit torch.export.save.</translation>
    </message>
    <message>
        <source>it was written on a big-endian computer. Export it on another.</source>
        <translation>die Datei wurde auf einem Big-Endian-Computer geschrieben. Exportieren Sie das Modell auf einem anderen.</translation>
    </message>
    <message>
        <source>the values of %1 are missing or cut short. Export it again.</source>
        <translation>die Werte von %1 fehlen oder sind unvollständig. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>%1 holds a value that is too large, or is not a number.</source>
        <translation>%1 enthält einen Wert, der zu groß oder keine Zahl ist.</translation>
    </message>
    <message>
        <source>it is damaged, or is not a zip archive. Write it with torch.export.save.</source>
        <translation>die Datei ist beschädigt oder kein ZIP-Archiv. Schreiben Sie sie mit torch.export.save.</translation>
    </message>
    <message>
        <source>its schema has version %1, and Fedprint reads version %2. Export it with PyTorch 2.11.</source>
        <translation>das Schema hat Version %1, Fedprint liest aber Version %2. Exportieren Sie das Modell mit PyTorch 2.11.</translation>
    </message>
    <message>
        <source>%1 has a type of number that cannot be trained on</source>
        <translation>%1 hat einen Zahlentyp, mit dem nicht trainiert werden kann</translation>
    </message>
    <message>
        <source>the size of %1 depends on the data, so its cost is unknown.</source>
        <translation>die Größe von %1 hängt von den Daten ab, daher ist der Aufwand unbekannt.</translation>
    </message>
    <message>
        <source>the file does not hold the values of %1 as plain numbers</source>
        <translation>die Datei enthält die Werte von %1 nicht als einfache Zahlen</translation>
    </message>
    <message>
        <source>its input %1 has the shape %2. Export it with a batch of samples.</source>
        <translation>die Eingabe %1 hat die Form %2. Exportieren Sie das Modell mit einem Batch von Beispielen.</translation>
    </message>
    <message>
        <source>it takes a second input, %1</source>
        <translation>es erwartet eine zweite Eingabe, %1</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 nodes.</source>
        <translation>das Modell überschreitet das Limit von %1 Knoten.</translation>
    </message>
    <message>
        <source>node %1 uses %2, an operation that Fedprint does not know. Export the model without it, or describe it with the estimate settings.</source>
        <translation>Knoten %1 verwendet %2, eine Operation, die Fedprint nicht kennt. Exportieren Sie das Modell ohne sie oder beschreiben Sie es mit den Einstellungen der Schätzung.</translation>
    </message>
    <message>
        <source>it was exported with run_decompositions(), which fixes how it updates its buffers</source>
        <translation>es wurde mit run_decompositions() exportiert, was festschreibt, wie es seine Puffer aktualisiert</translation>
    </message>
    <message>
        <source>it is damaged. Export it again.</source>
        <translation>die Datei ist beschädigt. Exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>node %1 is damaged, or has an argument of a kind that Fedprint does not read. Export the model again, or without that operation.</source>
        <translation>Knoten %1 ist beschädigt oder hat ein Argument einer Art, die Fedprint nicht liest. Exportieren Sie das Modell erneut oder ohne diese Operation.</translation>
    </message>
    <message>
        <source>Batch norm is frozen, because it was exported in evaluation mode. To train it, call model.train() before the export.</source>
        <translation>Die Batch-Normalisierung ist eingefroren, da im Auswertungsmodus exportiert wurde. Um sie zu trainieren, rufen Sie vor dem Export model.train() auf.</translation>
    </message>
    <message>
        <source>Dropout is off, because it was exported in evaluation mode. To use it, call model.train() before the export.</source>
        <translation>Dropout ist aus, da im Auswertungsmodus exportiert wurde. Um es zu nutzen, rufen Sie vor dem Export model.train() auf.</translation>
    </message>
    <message>
        <source>The model puts out probabilities, and the loss takes them for logits. It learns better without its last softmax or sigmoid.</source>
        <translation>Das Modell gibt Wahrscheinlichkeiten aus, die die Verlustfunktion für Logits hält. Ohne sein letztes Softmax oder Sigmoid lernt es besser.</translation>
    </message>
    <message>
        <source>it is not a Hugging Face config.json, which is JSON in UTF-8 with a model_type.</source>
        <translation>die Datei ist keine config.json von Hugging Face, also JSON in UTF-8 mit einem model_type.</translation>
    </message>
    <message>
        <source>its %1 must be a whole number from 1 to %2.</source>
        <translation>%1 muss eine ganze Zahl von 1 bis %2 sein.</translation>
    </message>
    <message>
        <source>its model_type is &quot;%1&quot;, and Fedprint knows %2. Export the model as .pt2, or describe it with the estimate settings.</source>
        <translation>model_type ist „%1“, Fedprint kennt aber nur %2. Exportieren Sie das Modell als .pt2 oder beschreiben Sie es mit den Einstellungen der Schätzung.</translation>
    </message>
    <message>
        <source>its attention heads do not fit its width.</source>
        <translation>die Attention-Köpfe passen nicht zur Breite des Modells.</translation>
    </message>
    <message>
        <source>Keyboard LSTM</source>
        <translation>Tastatur-LSTM</translation>
    </message>
    <message>
        <source>training.fine_tune: %1 is used more than once, so add its adapters before the export.</source>
        <translation>training.fine_tune: %1 wird mehrfach verwendet; fügen Sie die Adapter daher vor dem Export hinzu.</translation>
    </message>
    <message>
        <source>training.fine_tune: LoRA adapts attention&apos;s query and value projections, and this model has none. Choose all or head.</source>
        <translation>training.fine_tune: LoRA passt die Query- und Value-Projektionen der Attention an, und dieses Modell hat keine. Wählen Sie all oder head.</translation>
    </message>
    <message>
        <source>the heading names no unit</source>
        <translation>die Überschrift nennt keine Einheit</translation>
    </message>
    <message>
        <source>it is in %1</source>
        <translation>die Werte sind in %1</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>Client</translation>
    </message>
    <message>
        <source>Phase, such as train or test</source>
        <translation>Phase, etwa Training oder Test</translation>
    </message>
    <message>
        <source>Time of the row</source>
        <translation>Dauer der Zeile</translation>
    </message>
    <message>
        <source>Time since the start</source>
        <translation>Zeit seit dem Start</translation>
    </message>
    <message>
        <source>Clock time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>A metric&apos;s name</source>
        <translation>Name einer Metrik</translation>
    </message>
    <message>
        <source>That metric&apos;s value</source>
        <translation>Wert dieser Metrik</translation>
    </message>
    <message>
        <source>it counts up</source>
        <translation>sie zählt aufwärts</translation>
    </message>
    <message>
        <source>taken as training samples</source>
        <translation>als Trainingsbeispiele aufgefasst</translation>
    </message>
    <message>
        <source>its values add up</source>
        <translation>die Werte sind kumuliert</translation>
    </message>
    <message>
        <source>its values do not add up</source>
        <translation>die Werte sind nicht kumuliert</translation>
    </message>
    <message>
        <source>the rounds repeat for each of its values</source>
        <translation>die Runden wiederholen sich für jeden ihrer Werte</translation>
    </message>
    <message>
        <source>The file lists the work of each round, so its rounds cannot be merged.</source>
        <translation>Die Datei nennt den Aufwand jeder Runde, daher lassen sich ihre Runden nicht zusammenfassen.</translation>
    </message>
    <message>
        <source>The imported quality is on training data.</source>
        <translation>Die importierte Qualität wurde auf Trainingsdaten gemessen.</translation>
    </message>
    <message>
        <source>No column counts the clients&apos; samples, so each client weighs the same.</source>
        <translation>Keine Spalte zählt die Beispiele der Clients, daher hat jeder Client dasselbe Gewicht.</translation>
    </message>
    <message>
        <source>a round&apos;s number</source>
        <translation>eine Rundennummer</translation>
    </message>
    <message>
        <source>a number of samples</source>
        <translation>eine Anzahl von Beispielen</translation>
    </message>
    <message>
        <source>run record</source>
        <translation>Laufaufzeichnung</translation>
    </message>
    <message>
        <source>A summary in this log is cut short, or cannot be read past &quot;%1&quot;.</source>
        <translation>Eine Zusammenfassung in diesem Protokoll ist unvollständig oder nach „%1“ nicht lesbar.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>What the row measures</source>
        <translation>Was die Zeile misst</translation>
    </message>
    <message>
        <source>it holds names</source>
        <translation>sie enthält Namen</translation>
    </message>
    <message>
        <source>its rows say &quot;%1&quot;</source>
        <translation>in ihren Zeilen steht „%1“</translation>
    </message>
    <message>
        <source>nothing says that it is an intensity</source>
        <translation>nichts weist sie als Intensität aus</translation>
    </message>
    <message>
        <source>it is a number beside a time</source>
        <translation>es ist eine Zahl neben einer Zeitangabe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is left out: %2.</source>
        <translation>„%1“ wird ausgelassen: %2.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; would average %3 g/kWh, which no grid does. Choose its unit, or another column.</source>
        <translation>%1: „%2“ ergäbe im Mittel %3 g/kWh, was kein Stromnetz hat. Wählen Sie die Einheit oder eine andere Spalte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stays below 2 g/kWh. If it is in kg/kWh, choose that unit.</source>
        <translation>„%1“ bleibt unter 2 g/kWh. Falls die Einheit kg/kWh ist, wählen Sie diese.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names no unit, and is taken as %2.</source>
        <translation>„%1“ nennt keine Einheit und wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a marginal rate, not the grid&apos;s average.</source>
        <translation>„%1“ ist ein marginaler Wert, nicht der Durchschnitt des Stromnetzes.</translation>
    </message>
    <message>
        <source>%1 is plain text, but neither a table nor a log of Flower or FederatedScope. Write its rounds and metrics as CSV, and import that.</source>
        <translation>%1 ist reiner Text, aber weder eine Tabelle noch ein Protokoll von Flower oder FederatedScope. Schreiben Sie die Runden und Metriken als CSV und importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>Electricity Maps sent made-up sandbox data, so nothing is stored. Use a token for live data.</source>
        <translation>Electricity Maps hat erfundene Sandbox-Daten gesendet, daher wird nichts gespeichert. Verwenden Sie ein Token für echte Daten.</translation>
    </message>
    <message>
        <source>Runs at the same time</source>
        <translation>Gleichzeitige Läufe</translation>
    </message>
    <message>
        <source>Each had its own machine</source>
        <translation>Jeder hatte einen eigenen Rechner</translation>
    </message>
    <message>
        <source>They shared one machine</source>
        <translation>Sie teilten sich einen Rechner</translation>
    </message>
    <message>
        <source>%1 runs overlap in time on what looks like one machine, and each metered all of it. If they shared it (--overlap shared), the energy is %2 Wh, not %3 Wh.</source>
        <translation>%1 Läufe überschneiden sich zeitlich auf offenbar einem Rechner, und jeder hat ihn ganz gemessen. Falls sie ihn sich teilten (--overlap shared), beträgt die Energie %2 Wh statt %3 Wh.</translation>
    </message>
    <message>
        <source>Rows of one run</source>
        <translation>Zeilen eines Laufs</translation>
    </message>
    <message>
        <source>Totals so far: the last counts</source>
        <translation>Zwischensummen: Die letzte zählt</translation>
    </message>
    <message>
        <source>Separate parts: they are added up</source>
        <translation>Einzelne Teile: Sie werden addiert</translation>
    </message>
    <message>
        <source>The energy in a run&apos;s rows does not grow, so the rows are added up.</source>
        <translation>Die Energie in den Zeilen eines Laufs wächst nicht, daher werden die Zeilen addiert.</translation>
    </message>
    <message>
        <source>Runs whose duration is too short for their energy and power: %1, such as &quot;%2&quot;. CodeCarbon&apos;s start_task() resets the clock but not the energy. Their duration is not trusted, and is worked out from the power columns.</source>
        <translation>Läufe, deren Dauer für ihre Energie und Leistung zu kurz ist: %1, etwa „%2“. start_task() von CodeCarbon setzt die Uhr zurück, aber nicht die Energie. Ihre Dauer gilt als nicht verlässlich und wird aus den Leistungsspalten berechnet.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Emissions</source>
        <translation>Emissionen</translation>
    </message>
    <message>
        <source>Task within a run</source>
        <translation>Task innerhalb eines Laufs</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Endzeit</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Prozessor</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Number of GPUs</source>
        <translation>Anzahl der GPUs</translation>
    </message>
    <message>
        <source>Power of a part</source>
        <translation>Leistung einer Komponente</translation>
    </message>
    <message>
        <source>The emissions and the energy imply %1 g/kWh, which no grid has. Check the units of both.</source>
        <translation>Emissionen und Energie ergeben %1 g/kWh, was kein Stromnetz hat. Prüfen Sie beide Einheiten.</translation>
    </message>
    <message>
        <source>eco2AI emissions</source>
        <translation>eco2AI-Emissionen</translation>
    </message>
    <message>
        <source>table of metered runs</source>
        <translation>Tabelle gemessener Läufe</translation>
    </message>
    <message>
        <source>Torn rows and totals skipped: %1 (rows %2).</source>
        <translation>Übersprungene unvollständige Zeilen und Summen: %1 (Zeilen %2).</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Quality: higher is better</source>
        <translation>Qualität: höher ist besser</translation>
    </message>
    <message>
        <source>Quality: lower is better</source>
        <translation>Qualität: niedriger ist besser</translation>
    </message>
    <message>
        <source>Another number, not used</source>
        <translation>Andere Zahl, nicht verwendet</translation>
    </message>
    <message>
        <source>it holds no numbers</source>
        <translation>sie enthält keine Zahlen</translation>
    </message>
    <message>
        <source>the file&apos;s name says so</source>
        <translation>der Dateiname sagt es</translation>
    </message>
    <message>
        <source>The name %1 suggests %2, but &quot;%3&quot; goes from %4 to %5. Say whether it is accuracy or loss.</source>
        <translation>Der Name %1 deutet auf %2 hin, aber „%3“ geht von %4 auf %5. Geben Sie an, ob es Genauigkeit oder Verlust ist.</translation>
    </message>
    <message>
        <source>its values rise</source>
        <translation>die Werte steigen</translation>
    </message>
    <message>
        <source>its values fall</source>
        <translation>die Werte fallen</translation>
    </message>
    <message>
        <source>The run has more than %1 sites. Leave out its column of sites.</source>
        <translation>Der Lauf hat mehr als %1 Standorte. Lassen Sie die Spalte der Standorte aus.</translation>
    </message>
    <message>
        <source>The run has more than %1 turns of a client.</source>
        <translation>Der Lauf hat mehr als %1 Client-Einsätze.</translation>
    </message>
    <message>
        <source>Round 0</source>
        <translation>Runde 0</translation>
    </message>
    <message>
        <source>The untrained model</source>
        <translation>Das untrainierte Modell</translation>
    </message>
    <message>
        <source>The first trained round</source>
        <translation>Die erste trainierte Runde</translation>
    </message>
    <message>
        <source>The devices&apos; time</source>
        <translation>Zeit der Geräte</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Modelled, as for a simulation</source>
        <translation>Modelliert, wie bei einer Simulation</translation>
    </message>
    <message>
        <source>The file does not say whether the clients ran on their own devices. Its time is billed to every client; if one computer simulated them, choose modelled time (--time model).</source>
        <translation>Die Datei sagt nicht, ob die Clients auf eigenen Geräten liefen. Ihre Zeit wird jedem Client angerechnet; falls ein Computer sie simuliert hat, wählen Sie die modellierte Zeit (--time model).</translation>
    </message>
    <message>
        <source>The energy is not used, since it gives a device&apos;s power only with that device&apos;s own times.</source>
        <translation>Die Energie wird nicht verwendet, da sie die Leistung eines Geräts nur zusammen mit dessen eigenen Zeiten ergibt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; diverged: its loss is not a finite number from round %2.</source>
        <translation>„%1“ ist divergiert: Der Verlust ist ab Runde %2 keine endliche Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends at round %2, but the run went on to round %3. Every round is counted.</source>
        <translation>„%1“ endet bei Runde %2, der Lauf ging aber bis Runde %3. Jede Runde wird gezählt.</translation>
    </message>
    <message>
        <source>%1 holds no accuracy and no loss, only: %2. If one of these measures quality, say which.</source>
        <translation>%1 enthält weder Genauigkeit noch Verlust, nur: %2. Falls eines davon die Qualität misst, geben Sie es an.</translation>
    </message>
    <message>
        <source>This file holds no accuracy, only loss. Its footprint is known, but it is not placed on the trade-off chart.</source>
        <translation>Diese Datei enthält keine Genauigkeit, nur den Verlust. Ihr Fußabdruck ist bekannt, sie erscheint aber nicht im Abwägungsdiagramm.</translation>
    </message>
    <message>
        <source>This file holds work, but no measure of quality.</source>
        <translation>Diese Datei enthält den Aufwand, aber kein Qualitätsmaß.</translation>
    </message>
    <message>
        <source>The only quality in this file is on training data, which flatters a model.</source>
        <translation>Die einzige Qualität in dieser Datei wurde auf Trainingsdaten gemessen, was ein Modell zu gut aussehen lässt.</translation>
    </message>
    <message>
        <source>It also has: %1. Any of these can be chosen as its quality.</source>
        <translation>Die Datei enthält außerdem: %1. Jedes davon lässt sich als Qualität wählen.</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Rows that are not sites: %1.</source>
        <translation>Zeilen, die keine Standorte sind: %1.</translation>
    </message>
    <message>
        <source>Totals and other summary rows left out: %1 (rows %2).</source>
        <translation>Ausgelassene Summen und andere zusammenfassende Zeilen: %1 (Zeilen %2).</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>The client&apos;s site</source>
        <translation>Standort des Clients</translation>
    </message>
    <message>
        <source>The computer that ran it</source>
        <translation>Ausführender Computer</translation>
    </message>
    <message>
        <source>Samples in an epoch</source>
        <translation>Beispiele je Epoche</translation>
    </message>
    <message>
        <source>Samples tested on</source>
        <translation>Getestete Beispiele</translation>
    </message>
    <message>
        <source>Downloaded by clients</source>
        <translation>Von Clients heruntergeladen</translation>
    </message>
    <message>
        <source>Uploaded by clients</source>
        <translation>Von Clients hochgeladen</translation>
    </message>
    <message>
        <source>Moved both ways</source>
        <translation>In beide Richtungen übertragen</translation>
    </message>
    <message>
        <source>The client failed</source>
        <translation>Client ausgefallen</translation>
    </message>
    <message>
        <source>as the clients see it</source>
        <translation>aus Sicht der Clients</translation>
    </message>
    <message>
        <source>Samples, bytes and energy</source>
        <translation>Beispiele, Bytes und Energie</translation>
    </message>
    <message>
        <source>Of all the round&apos;s clients</source>
        <translation>Aller Clients der Runde</translation>
    </message>
    <message>
        <source>Of one client</source>
        <translation>Eines Clients</translation>
    </message>
    <message>
        <source>Rounds whose training is not listed: %1. Each is taken to be like the next that is.</source>
        <translation>Runden, deren Training nicht aufgeführt ist: %1. Jede wird wie die nächste aufgeführte behandelt.</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balanced Accuracy</translation>
    </message>
    <message>
        <source>balanced accuracy</source>
        <translation>Balanced Accuracy</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>loss</source>
        <translation>Verlust</translation>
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
        <translation>Perplexität</translation>
    </message>
    <message>
        <source>perplexity</source>
        <translation>Perplexität</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>How moving data is counted. It counts in every boundary.</source>
        <translation>Wie die Datenübertragung gezählt wird. Sie zählt in jeder Bilanzgrenze.</translation>
    </message>
    <message>
        <source>Electricity that the network uses to move 10⁹ bytes, on every link. Empty: the average for each group&apos;s kind of link.</source>
        <translation>Strom, den das Netzwerk für 10⁹ Bytes braucht, auf jeder Verbindung. Leer: der Durchschnitt für die Verbindungsart jeder Gruppe.</translation>
    </message>
    <message>
        <source>The share of the raw data that is uploaded again for each run after the first.</source>
        <translation>Der Anteil der Rohdaten, der für jeden Lauf nach dem ersten erneut hochgeladen wird.</translation>
    </message>
    <message>
        <source>Sites wait for the upload</source>
        <translation>Standorte warten auf den Upload</translation>
    </message>
    <message>
        <source>Each site&apos;s machine stays on while it sends its raw data, and the run takes that much longer.</source>
        <translation>Der Rechner jedes Standorts bleibt an, während er seine Rohdaten sendet, und der Lauf dauert entsprechend länger.</translation>
    </message>
    <message>
        <source>Raw data kept</source>
        <translation>Speicherdauer der Rohdaten</translation>
    </message>
    <message>
        <source>For how long in a year the data centre stores the pooled data; 0 leaves storage out.</source>
        <translation>Wie lange im Jahr das Rechenzentrum die zentralisierten Daten speichert; 0 lässt die Speicherung aus.</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>With all copies. The default is three copies on hard disks (Cloud Carbon Footprint, 2024).</source>
        <translation>Mit allen Kopien. Standard sind drei Kopien auf Festplatten (Cloud Carbon Footprint, 2024).</translation>
    </message>
    <message>
        <source>The network term may be this many times smaller or larger. Empty: from power × time to the highest recent average, or 3 for your own energy per GB.</source>
        <translation>Der Netzwerkanteil kann um diesen Faktor kleiner oder größer sein. Leer: von Leistung × Zeit bis zum höchsten neueren Durchschnitt, oder 3 bei eigener Energie je GB.</translation>
    </message>
    <message>
        <source>Quality metric</source>
        <translation>Qualitätsmetrik</translation>
    </message>
    <message>
        <source>What targets, fronts and findings go by. Changing it trains nothing. Automatic: accuracy, or RMSE for regression.</source>
        <translation>Wonach sich Ziele, Fronten und Ergebnisse richten. Eine Änderung löst kein Training aus. Automatisch: Genauigkeit, bei Regression RMSE.</translation>
    </message>
    <message>
        <source>The round at which quality and emissions are read.</source>
        <translation>Die Runde, in der Qualität und Emissionen abgelesen werden.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The result is read at the first round whose accuracy, or other metric from 0 to 1, reaches this.</source>
        <translation>Das Ergebnis wird in der ersten Runde abgelesen, deren Genauigkeit oder andere Metrik von 0 bis 1 diesen Wert erreicht.</translation>
    </message>
    <message>
        <source>Target on any scale</source>
        <translation>Ziel auf freier Skala</translation>
    </message>
    <message>
        <source>A target in the metric&apos;s own unit, such as an RMSE to get below. It replaces the fraction.</source>
        <translation>Ein Ziel in der Einheit der Metrik, etwa ein zu unterschreitender RMSE. Es ersetzt den Anteil.</translation>
    </message>
    <message>
        <source>Also after pooled training</source>
        <translation>Auch nach zentralem Training</translation>
    </message>
    <message>
        <source>Off, only a federation is charged for sending the final model, which flatters pooling.</source>
        <translation>Wenn aus, wird das Senden des finalen Modells nur einer Föderation angerechnet, was zentrales Training begünstigt.</translation>
    </message>
    <message>
        <source>Small coordinator</source>
        <translation>Kleiner Koordinator</translation>
    </message>
    <message>
        <source>Where the server is a GPU without a power of your own, a server of 4 vCPUs coordinates the federation in its place.</source>
        <translation>Ist der Server eine GPU ohne eigene Leistungsangabe, koordiniert stattdessen ein Server mit 4 vCPUs die Föderation.</translation>
    </message>
    <message>
        <source>Selection weighs</source>
        <translation>Auswahl gewichtet</translation>
    </message>
    <message>
        <source>Which of a client&apos;s grams carbon-aware selection goes by.</source>
        <translation>Nach welchen Emissionen eines Clients sich die CO₂-bewusste Auswahl richtet.</translation>
    </message>
    <message>
        <source>Training, transfers and waiting</source>
        <translation>Training, Übertragungen und Warten</translation>
    </message>
    <message>
        <source>Training alone</source>
        <translation>Nur Training</translation>
    </message>
    <message>
        <source>Evaluation on clients</source>
        <translation>Auswertung auf Clients</translation>
    </message>
    <message>
        <source>Clients test the model that they download to train, or download the new one to test it, as in Flower. Automatic: the first, unless you give a timing or an overhead.</source>
        <translation>Clients testen das Modell, das sie zum Trainieren herunterladen, oder laden wie in Flower das neue zum Testen herunter. Automatisch: Ersteres, sofern Sie keine Zeitmessung und keinen Overhead angeben.</translation>
    </message>
    <message>
        <source>Before training</source>
        <translation>Vor dem Training</translation>
    </message>
    <message>
        <source>Separate download</source>
        <translation>Eigener Download</translation>
    </message>
    <message>
        <source>Clients that evaluate</source>
        <translation>Auswertende Clients</translation>
    </message>
    <message>
        <source>The share of the whole fleet that tests each new model. Flower&apos;s default is all.</source>
        <translation>Der Anteil der ganzen Flotte, der jedes neue Modell testet. In Flower sind es standardmäßig alle.</translation>
    </message>
    <message>
        <source>A client&apos;s test samples for each training sample. The default assumes a split of 80 to 20.</source>
        <translation>Die Testbeispiele eines Clients je Trainingsbeispiel. Der Standard nimmt eine Aufteilung von 80 zu 20 an.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>Of costs, and of the prices that you give. Changing it does not convert those.</source>
        <translation>Für die Kosten und die Preise, die Sie angeben. Eine Änderung rechnet Ihre Preise nicht um.</translation>
    </message>
    <message>
        <source>In that currency. Empty: the European Central Bank&apos;s rate, which the ledger states.</source>
        <translation>In dieser Währung. Leer: der Kurs der Europäischen Zentralbank, den die Bilanz nennt.</translation>
    </message>
    <message>
        <source>Worth of a US dollar</source>
        <translation>Wert eines US-Dollars</translation>
    </message>
    <message>
        <source>Counts a year of retraining: 52 is weekly.</source>
        <translation>Zählt ein Jahr Neutraining: 52 ist wöchentlich.</translation>
    </message>
    <message>
        <source>Tuning runs per year</source>
        <translation>Tuning-Läufe pro Jahr</translation>
    </message>
    <message>
        <source>Trials beside those runs. Each counts as a whole run, without the raw data&apos;s upload or the final model&apos;s download.</source>
        <translation>Versuche neben diesen Läufen. Jeder zählt als ganzer Lauf, ohne Upload der Rohdaten und Download des finalen Modells.</translation>
    </message>
    <message>
        <source>Uses the same learning curve for a fleet of this size.</source>
        <translation>Nutzt dieselbe Lernkurve für eine Flotte dieser Größe.</translation>
    </message>
    <message>
        <source>Uses the same learning curve for clients that hold this many samples on average.</source>
        <translation>Nutzt dieselbe Lernkurve für Clients mit im Mittel so vielen Beispielen.</translation>
    </message>
    <message>
        <source>Uses the same learning curve for a model of this size. Transfers and FLOPs grow with it.</source>
        <translation>Nutzt dieselbe Lernkurve für ein Modell dieser Größe. Übertragungen und FLOPs wachsen mit.</translation>
    </message>
    <message>
        <source>Accuracy when compressed</source>
        <translation>Genauigkeit mit Kompression</translation>
    </message>
    <message>
        <source>Your own figure for training with this compression. Empty: unknown.</source>
        <translation>Ihr eigener Wert für das Training mit dieser Kompression. Leer: unbekannt.</translation>
    </message>
    <message>
        <source>Expected score</source>
        <translation>Erwarteter Wert</translation>
    </message>
    <message>
        <source>Your own figure, in the metric that accounting.metric names, for training without compression.</source>
        <translation>Ihr eigener Wert für das Training ohne Kompression, in der Metrik, die accounting.metric nennt.</translation>
    </message>
    <message>
        <source>Use the imported times</source>
        <translation>Importierte Zeiten nutzen</translation>
    </message>
    <message>
        <source>Off: the same work is timed by the device model, so that hardware and epochs can change.</source>
        <translation>Aus: Das Gerätemodell berechnet die Zeit für denselben Aufwand, sodass sich Hardware und Epochen ändern lassen.</translation>
    </message>
    <message>
        <source>The model&apos;s size, at 4 bytes each. Empty: the chosen model&apos;s.</source>
        <translation>Die Größe des Modells, mit 4 Bytes je Parameter. Leer: die des gewählten Modells.</translation>
    </message>
    <message>
        <source>The work to train on one sample, forward and backward. Empty: the chosen model&apos;s.</source>
        <translation>Der Aufwand für das Training mit einem Beispiel, vorwärts und rückwärts. Leer: der des gewählten Modells.</translation>
    </message>
    <message>
        <source>Parameters exchanged</source>
        <translation>Ausgetauschte Parameter</translation>
    </message>
    <message>
        <source>Those that are trained and sent each round; the rest are downloaded once. Empty: the chosen model&apos;s.</source>
        <translation>Jene, die jede Runde trainiert und gesendet werden; der Rest wird einmal heruntergeladen. Leer: die des gewählten Modells.</translation>
    </message>
    <message>
        <source>How many times the passes of pooled training a federation needs for the same quality. This estimate&apos;s training is divided by it. Empty: 1.</source>
        <translation>Das Wievielfache der Durchläufe zentralen Trainings eine Föderation für dieselbe Qualität braucht. Das Training dieser Schätzung wird dadurch geteilt. Leer: 1.</translation>
    </message>
    <message>
        <source>Qiu et al.: even data, one client a round</source>
        <translation>Qiu et al.: gleichmäßige Daten, ein Client je Runde</translation>
    </message>
    <message>
        <source>Qiu et al.: the median of seven experiments</source>
        <translation>Qiu et al.: Median aus sieben Experimenten</translation>
    </message>
    <message>
        <source>Qiu et al.: skewed CIFAR-10</source>
        <translation>Qiu et al.: ungleich verteiltes CIFAR-10</translation>
    </message>
    <message>
        <source>Range of extra passes</source>
        <translation>Spanne der Mehrdurchläufe</translation>
    </message>
    <message>
        <source>They may be this many times fewer or more, but never below 1.</source>
        <translation>Sie können um diesen Faktor niedriger oder höher liegen, aber nie unter 1.</translation>
    </message>
    <message>
        <source>Weighted layers</source>
        <translation>Schichten mit Gewichten</translation>
    </message>
    <message>
        <source>Layers with parameters, normalisations included. Empty: the chosen model&apos;s.</source>
        <translation>Schichten mit Parametern, einschließlich Normalisierungen. Leer: die des gewählten Modells.</translation>
    </message>
    <message>
        <source>Values that convolutions and matrix products put out for one sample. Empty: the chosen model&apos;s.</source>
        <translation>Werte, die Faltungen und Matrixprodukte für ein Beispiel ausgeben. Leer: die des gewählten Modells.</translation>
    </message>
    <message>
        <source>accounting.metric: must be %1, not &quot;%2&quot;.</source>
        <translation>accounting.metric: muss %1 sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>estimate.score: %1 lies from 0 to 1.</source>
        <translation>estimate.score: %1 liegt zwischen 0 und 1.</translation>
    </message>
    <message>
        <source>Speed in TF32</source>
        <translation>Tempo in TF32</translation>
    </message>
    <message>
        <source>Speed in FP16</source>
        <translation>Tempo in FP16</translation>
    </message>
    <message>
        <source>Speed in BF16</source>
        <translation>Tempo in BF16</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Host power</source>
        <translation>Host-Leistung</translation>
    </message>
    <message>
        <source>Memory traffic, fused kernels</source>
        <translation>Speicherverkehr, fusionierte Kernel</translation>
    </message>
    <message>
        <source>Power at light load</source>
        <translation>Leistung bei geringer Last</translation>
    </message>
    <message>
        <source>Power at full load</source>
        <translation>Leistung bei Volllast</translation>
    </message>
    <message>
        <source>Embodied carbon without the host</source>
        <translation>Graue Emissionen ohne Host</translation>
    </message>
    <message>
        <source>Rent at AWS</source>
        <translation>Miete bei AWS</translation>
    </message>
    <message>
        <source>Rent at Azure</source>
        <translation>Miete bei Azure</translation>
    </message>
    <message>
        <source>Rent at Google Cloud</source>
        <translation>Miete bei Google Cloud</translation>
    </message>
    <message>
        <source>Household tariff</source>
        <translation>Haushaltstarif</translation>
    </message>
    <message>
        <source>Business tariff</source>
        <translation>Gewerbetarif</translation>
    </message>
    <message>
        <source>Rent of a small server</source>
        <translation>Miete eines kleinen Servers</translation>
    </message>
    <message>
        <source>Storage for a month</source>
        <translation>Speicherung für einen Monat</translation>
    </message>
    <message>
        <source>the model&apos;s &quot;%1&quot; is damaged.</source>
        <translation>„%1“ im Modell ist beschädigt.</translation>
    </message>
    <message>
        <source>What the whole machine draws while it trains. Empty: the device under its load, and its host.</source>
        <translation>Was der ganze Rechner beim Training aufnimmt. Leer: das Gerät unter seiner Last und sein Host.</translation>
    </message>
    <message>
        <source>Cards or processors in one machine. They share each batch.</source>
        <translation>Karten oder Prozessoren in einem Rechner. Sie teilen sich jeden Batch.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>It sets time, power and memory, not accuracy. Automatic: 16 bits for language models, and PyTorch&apos;s default for the others.</source>
        <translation>Sie bestimmt Zeit, Leistung und Speicher, nicht die Genauigkeit. Automatisch: 16 Bit für Sprachmodelle, sonst der Standard von PyTorch.</translation>
    </message>
    <message>
        <source>Kind of link</source>
        <translation>Verbindungsart</translation>
    </message>
    <message>
        <source>It sets the network&apos;s energy for each GB. Wi-Fi counts as fixed. The server ignores it.</source>
        <translation>Bestimmt die Energie des Netzwerks je GB. WLAN gilt als Festnetz. Der Server ignoriert dies.</translation>
    </message>
    <message>
        <source>Fixed line or Wi-Fi</source>
        <translation>Festnetz oder WLAN</translation>
    </message>
    <message>
        <source>Mobile</source>
        <translation>Mobilfunk</translation>
    </message>
    <message>
        <source>Between data centres</source>
        <translation>Zwischen Rechenzentren</translation>
    </message>
    <message>
        <source>Samples a client</source>
        <translation>Beispiele je Client</translation>
    </message>
    <message>
        <source>Training samples that each client of the group holds. Empty: an even share of the rest. The server ignores it.</source>
        <translation>Trainingsbeispiele, die jeder Client der Gruppe hat. Leer: ein gleicher Anteil am Rest. Gilt nicht für den Server.</translation>
    </message>
    <message>
        <source>What the whole machine draws while it waits.</source>
        <translation>Was der ganze Rechner beim Warten aufnimmt.</translation>
    </message>
    <message>
        <source>What the rest of the machine draws, training or waiting; 0 leaves it out. It is not added to a power that you give.</source>
        <translation>Was der Rest des Rechners beim Training oder Warten aufnimmt; 0 lässt es aus. Zu einer von Ihnen angegebenen Leistung wird es nicht addiert.</translation>
    </message>
    <message>
        <source>Data loading</source>
        <translation>Laden der Daten</translation>
    </message>
    <message>
        <source>The host reads and prepares each sample. Turn it off for data that is ready in memory.</source>
        <translation>Der Host liest jedes Beispiel und bereitet es vor. Schalten Sie dies für Daten aus, die fertig im Speicher liegen.</translation>
    </message>
    <message>
        <source>A client&apos;s time in a round beyond training and transfers. Empty: the catalogue&apos;s, or none with your own timing. The server ignores it.</source>
        <translation>Die Zeit eines Clients in einer Runde über Training und Übertragungen hinaus. Leer: der Katalogwert, bei eigener Zeitmessung keine. Gilt nicht für den Server.</translation>
    </message>
    <message>
        <source>Of one device. It is only used to warn of a model that does not fit.</source>
        <translation>Eines Geräts. Dient nur der Warnung vor einem Modell, das nicht hineinpasst.</translation>
    </message>
    <message>
        <source>Emitted in making one machine. It counts in the life-cycle boundary.</source>
        <translation>Bei der Herstellung eines Rechners emittiert. Zählt in der Bilanzgrenze Lebenszyklus.</translation>
    </message>
    <message>
        <source>Facility energy ÷ equipment energy. Empty: a cloud region&apos;s own, else 1.56 for the server and for data-centre hardware, and 1 for other clients.</source>
        <translation>Energie der Anlage ÷ Energie der Geräte. Leer: der Wert der Cloud-Region, sonst 1,56 für den Server und Rechenzentrums-Hardware und 1 für andere Clients.</translation>
    </message>
    <message>
        <source>Electricity price</source>
        <translation>Strompreis</translation>
    </message>
    <message>
        <source>Your tariff, in the study&apos;s currency. Empty: the country&apos;s, for households or businesses.</source>
        <translation>Ihr Tarif, in der Währung der Studie. Leer: der des Landes, für Haushalte oder Gewerbe.</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>What one rented machine costs, its electricity included. Empty: the list price in a cloud region, and no rent elsewhere.</source>
        <translation>Was ein gemieteter Rechner kostet, Strom inbegriffen. Leer: in einer Cloud-Region der Listenpreis, sonst keine Miete.</translation>
    </message>
    <message>
        <source>Egress price</source>
        <translation>Egress-Preis</translation>
    </message>
    <message>
        <source>For data that the site sends. Empty: the list price in a cloud region, and none elsewhere.</source>
        <translation>Für Daten, die der Standort sendet. Leer: in einer Cloud-Region der Listenpreis, sonst keiner.</translation>
    </message>
    <message>
        <source>Storage price</source>
        <translation>Speicherpreis</translation>
    </message>
    <message>
        <source>For a month of keeping the pooled data. Empty: the list price in a cloud region, and its electricity elsewhere. Clients ignore it.</source>
        <translation>Für einen Monat Speicherung der zentralisierten Daten. Leer: in einer Cloud-Region der Listenpreis, sonst der Strom dafür. Clients ignorieren dies.</translation>
    </message>
    <message>
        <source>Source of prices</source>
        <translation>Quelle der Preise</translation>
    </message>
    <message>
        <source>Where your own prices came from, and when. The ledger prints it.</source>
        <translation>Woher und von wann Ihre eigenen Preise stammen. Die Bilanz gibt es an.</translation>
    </message>
    <message>
        <source>the ImageNet weights are ResNet-18&apos;s. Choose resnet18, or set the weights to none or to a file.</source>
        <translation>die ImageNet-Gewichte gehören zu ResNet-18. Wählen Sie resnet18 oder setzen Sie die Gewichte auf none oder auf eine Datei.</translation>
    </message>
    <message>
        <source>%1 can only be estimated. Set training.source to estimate, or export a model of your own as .pt2.</source>
        <translation>%1 lässt sich nur schätzen. Setzen Sie training.source auf estimate oder exportieren Sie ein eigenes Modell als .pt2.</translation>
    </message>
    <message>
        <source>%1 compares the clients&apos; updates one by one, and %2 protects only their sum. Choose another strategy, or turn it off.</source>
        <translation>%1 vergleicht die Updates der Clients einzeln, und %2 schützt nur deren Summe. Wählen Sie eine andere Strategie oder schalten Sie die Option aus.</translation>
    </message>
    <message>
        <source>training.secure_aggregation masks every value at full width, so that nothing is left to compress. Set the compression to none, or turn it off.</source>
        <translation>training.secure_aggregation maskiert jeden Wert in voller Breite, sodass nichts zu komprimieren bleibt. Setzen Sie die Kompression auf none oder schalten Sie die Option aus.</translation>
    </message>
    <message>
        <source>top_k carries part of an update into later rounds, which training.differential_privacy does not cover. Choose fp16 or int8, or turn it off.</source>
        <translation>top_k überträgt einen Teil eines Updates in spätere Runden, was training.differential_privacy nicht abdeckt. Wählen Sie fp16 oder int8 oder schalten Sie die Option aus.</translation>
    </message>
    <message>
        <source>top_k leaves most of an update at zero, so %1 would discard what was sent. Choose fp16 or int8, or another training.strategy.</source>
        <translation>top_k lässt den Großteil eines Updates bei null, sodass %1 das Gesendete verwerfen würde. Wählen Sie fp16 oder int8 oder eine andere training.strategy.</translation>
    </message>
    <message>
        <source>%1 also sends each client&apos;s mean gradient, which training.differential_privacy does not cover. Choose another strategy, or turn it off.</source>
        <translation>%1 sendet auch den mittleren Gradienten jedes Clients, was training.differential_privacy nicht abdeckt. Wählen Sie eine andere Strategie oder schalten Sie die Option aus.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 clients a round. Raise training.participation or training.clients.</source>
        <translation>%1 braucht mindestens %2 Clients je Runde. Erhöhen Sie training.participation oder training.clients.</translation>
    </message>
    <message>
        <source>Predict a class or a number. Automatic: a number when the labels look like measurements.</source>
        <translation>Eine Klasse oder eine Zahl vorhersagen. Automatisch: eine Zahl, wenn die Labels wie Messwerte aussehen.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>Site column</source>
        <translation>Standortspalte</translation>
    </message>
    <message>
        <source>In a CSV dataset, the column that says which site holds a row.</source>
        <translation>In einem CSV-Datensatz die Spalte, die angibt, zu welchem Standort eine Zeile gehört.</translation>
    </message>
    <message>
        <source>Columns left out</source>
        <translation>Ausgelassene Spalten</translation>
    </message>
    <message>
        <source>Headings that the model must not learn from, separated by semicolons.</source>
        <translation>Überschriften der Spalten, aus denen das Modell nicht lernen darf, durch Semikolons getrennt.</translation>
    </message>
    <message>
        <source>Other column roles</source>
        <translation>Weitere Spaltenrollen</translation>
    </message>
    <message>
        <source>HEADING=ROLE, separated by semicolons. A role is number, category, split, file or flag.</source>
        <translation>ÜBERSCHRIFT=ROLLE, durch Semikolons getrennt. Eine Rolle ist number, category, split, file oder flag.</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>The line that holds a table&apos;s headings, or 0 if it has none. Empty: it is found.</source>
        <translation>Die Zeile mit den Überschriften einer Tabelle, oder 0, wenn sie keine hat. Leer: Sie wird erkannt.</translation>
    </message>
    <message>
        <source>Image labels</source>
        <translation>Bild-Labels</translation>
    </message>
    <message>
        <source>Where a folder of images says each image&apos;s class and site.</source>
        <translation>Wo ein Bilderordner Klasse und Standort jedes Bilds angibt.</translation>
    </message>
    <message>
        <source>A folder for each class</source>
        <translation>Ein Ordner je Klasse</translation>
    </message>
    <message>
        <source>A folder for each site, then class</source>
        <translation>Ein Ordner je Standort, dann Klasse</translation>
    </message>
    <message>
        <source>A folder for each class, then site</source>
        <translation>Ein Ordner je Klasse, dann Standort</translation>
    </message>
    <message>
        <source>A table beside the images</source>
        <translation>Eine Tabelle neben den Bildern</translation>
    </message>
    <message>
        <source>Keep the data&apos;s sites</source>
        <translation>Standorte der Daten behalten</translation>
    </message>
    <message>
        <source>Recognise sites in the data, test each on its own rows, and bill it to the group of its name.</source>
        <translation>Standorte in den Daten erkennen, jeden mit seinen eigenen Zeilen testen und der gleichnamigen Gruppe anrechnen.</translation>
    </message>
    <message>
        <source>A built-in model, or the path of a .pt2 export or of a Hugging Face config.json.</source>
        <translation>Ein eingebautes Modell oder der Pfad eines .pt2-Exports oder einer config.json von Hugging Face.</translation>
    </message>
    <message>
        <source>Sequence length</source>
        <translation>Sequenzlänge</translation>
    </message>
    <message>
        <source>Tokens in one sample. Empty: the model&apos;s usual number.</source>
        <translation>Tokens in einem Beispiel. Leer: die für das Modell übliche Zahl.</translation>
    </message>
    <message>
        <source>Training only the last layer, or small LoRA adapters, is quicker and sends far less.</source>
        <translation>Nur die letzte Schicht oder kleine LoRA-Adapter zu trainieren geht schneller und sendet weit weniger.</translation>
    </message>
    <message>
        <source>LoRA adapters</source>
        <translation>LoRA-Adapter</translation>
    </message>
    <message>
        <source>LoRA rank</source>
        <translation>LoRA-Rang</translation>
    </message>
    <message>
        <source>The width of the adapters on attention&apos;s query and value projections.</source>
        <translation>Die Breite der Adapter an den Query- und Value-Projektionen der Attention.</translation>
    </message>
    <message>
        <source>Most local steps</source>
        <translation>Max. lokale Schritte</translation>
    </message>
    <message>
        <source>A client stops after this many steps in a round. Empty: it finishes its epochs.</source>
        <translation>Ein Client stoppt in einer Runde nach so vielen Schritten. Leer: Er beendet seine Epochen.</translation>
    </message>
    <message>
        <source>Epochs a round</source>
        <translation>Epochen je Runde</translation>
    </message>
    <message>
        <source>Below 1, pooled training is tested after each such part of an epoch, drawn at random.</source>
        <translation>Unter 1 wird zentrales Training nach jedem solchen, zufällig gezogenen Teil einer Epoche getestet.</translation>
    </message>
    <message>
        <source>Compression</source>
        <translation>Kompression</translation>
    </message>
    <message>
        <source>Shrinks what clients upload. Only a simulation shows what that costs in quality.</source>
        <translation>Verkleinert, was Clients hochladen. Nur eine Simulation zeigt, was das an Qualität kostet.</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 Bit</translation>
    </message>
    <message>
        <source>8-bit</source>
        <translation>8 Bit</translation>
    </message>
    <message>
        <source>Top-k</source>
        <translation>Top-k</translation>
    </message>
    <message>
        <source>Share kept</source>
        <translation>Behaltener Anteil</translation>
    </message>
    <message>
        <source>Only this share of an update, its largest values, is sent. The rest joins the next one.</source>
        <translation>Nur dieser Anteil eines Updates, seine größten Werte, wird gesendet. Der Rest kommt zum nächsten hinzu.</translation>
    </message>
    <message>
        <source>Compress downloads</source>
        <translation>Downloads komprimieren</translation>
    </message>
    <message>
        <source>The server compresses each round&apos;s change too. A client fetches all those that it missed, or the whole model if that is smaller.</source>
        <translation>Auch der Server komprimiert die Änderung jeder Runde. Ein Client holt alle verpassten Änderungen oder das ganze Modell, falls das kleiner ist.</translation>
    </message>
    <message>
        <source>Learning-rate decay</source>
        <translation>Lernratenabfall</translation>
    </message>
    <message>
        <source>Cosine lowers the learning rate from round to round, towards zero after the last.</source>
        <translation>Kosinus senkt die Lernrate von Runde zu Runde, gegen null nach der letzten.</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Weight Decay</translation>
    </message>
    <message>
        <source>This multiple of each weight is added to its gradient, as in PyTorch&apos;s SGD and Adam.</source>
        <translation>Dieses Vielfache jedes Gewichts wird zu seinem Gradienten addiert, wie bei SGD und Adam in PyTorch.</translation>
    </message>
    <message>
        <source>Measures robustness, explanations and leakage after training; slow on large models.</source>
        <translation>Misst nach dem Training Robustheit, Erklärungen und Datenpreisgabe; bei großen Modellen langsam.</translation>
    </message>
    <message>
        <source>Most of it holds state for each client, as local-only training, SCAFFOLD, top-k compression, personalisation and the robust strategies must: lower training.clients, or choose a smaller model.</source>
        <translation>Das meiste belegt der Zustand je Client, den rein lokales Training, SCAFFOLD, Top-k-Kompression, Personalisierung und die robusten Strategien brauchen: Senken Sie training.clients oder wählen Sie ein kleineres Modell.</translation>
    </message>
    <message>
        <source>training.model: this model reads images, and the dataset is a table. Choose mlp.</source>
        <translation>training.model: Dieses Modell liest Bilder, der Datensatz ist aber eine Tabelle. Wählen Sie mlp.</translation>
    </message>
    <message>
        <source>training.image_size: this model needs images of at least %1 pixels a side, and these have %2.</source>
        <translation>training.image_size: Dieses Modell braucht Bilder mit mindestens %1 Pixeln Kantenlänge, diese haben %2.</translation>
    </message>
    <message>
        <source>%1: %2 was exported for %3, not %4. Leave the setting empty, or export the model again.</source>
        <translation>%1: %2 wurde für %3 exportiert, nicht für %4. Lassen Sie die Einstellung leer oder exportieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>Without estimate.flops_per_sample, 6 FLOPs a trained parameter and 4 a frozen one are assumed for each token.</source>
        <translation>Ohne estimate.flops_per_sample werden für jedes Token 6 FLOPs je trainiertem und 4 je eingefrorenem Parameter angenommen.</translation>
    </message>
    <message>
        <source>Without estimate.activations, they are guessed from the FLOPs and the layers&apos; width.</source>
        <translation>Ohne estimate.activations werden die Aktivierungen aus den FLOPs und der Breite der Schichten geschätzt.</translation>
    </message>
    <message>
        <source>Their datasets or accounting boundaries differ, so their quality and CO₂e do not compare like with like.</source>
        <translation>Ihre Datensätze oder Bilanzgrenzen unterscheiden sich, daher sind Qualität und CO₂e nicht direkt vergleichbar.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3, for %4 CO₂e.</source>
        <translation>%1 ändert sich von %2 auf %3, für %4 CO₂e.</translation>
    </message>
    <message>
        <source>It needs classes, and regression has none.</source>
        <translation>Dafür sind Klassen nötig, und eine Regression hat keine.</translation>
    </message>
    <message>
        <source>Modelled from the mix of classes for %1 of %2 clients, which have no test samples of their own.</source>
        <translation>Aus der Klassenmischung modelliert für %1 von %2 Clients, die keine eigenen Testbeispiele haben.</translation>
    </message>
    <message>
        <source>It needs a score above 0, in a metric that rises from 0 to 1.</source>
        <translation>Dafür ist ein Wert über 0 nötig, in einer Metrik, die von 0 bis 1 steigt.</translation>
    </message>
    <message>
        <source>The score was typed in, not measured.</source>
        <translation>Der Wert wurde eingegeben, nicht gemessen.</translation>
    </message>
    <message>
        <source>Nothing was trained: our runs are replayed from %1. --train-again trains them, and needs their data (see fedprint-cli datasets).</source>
        <translation>Nichts wurde trainiert: Unsere Läufe werden aus %1 wiedergegeben. --train-again trainiert sie und braucht ihre Daten (siehe fedprint-cli datasets).</translation>
    </message>
    <message>
        <source>No scenario is named &quot;%1&quot;.</source>
        <translation>Kein Szenario heißt „%1“.</translation>
    </message>
    <message>
        <source>The paper gives no learning rate or batch size. The examples assume 0.01 and 32, with momentum 0.9, and price our rounds at the paper&apos;s times, powers and grid.</source>
        <translation>Der Artikel nennt weder Lernrate noch Batchgröße. Die Beispiele nehmen 0,01 und 32 an, mit Momentum 0,9, und bilanzieren unsere Runden mit den Zeiten, Leistungen und dem Stromnetz des Artikels.</translation>
    </message>
    <message>
        <source>%1 of %2 cells agree to the last printed digit, give or take one. That checks the paper&apos;s equation, not its experiments: the rounds and times are typed in, and %3 cells use a grid intensity fitted to the same tables. --table runs has the rounds that we needed.</source>
        <translation>%1 von %2 Zellen stimmen bis auf ±1 in der letzten gedruckten Stelle überein. Das prüft die Gleichung des Artikels, nicht seine Experimente: Runden und Zeiten sind übernommen, und %3 Zellen nutzen eine an dieselben Tabellen angepasste Netzintensität. --table runs zeigt die Runden, die wir brauchten.</translation>
    </message>
    <message>
        <source>The paper&apos;s method is full fine-tuning, in the full_ columns; where full_image_size is below %1, the images were scaled down. The head_ columns train only the last layer.</source>
        <translation>Die Methode des Artikels ist die vollständige Feinabstimmung, in den Spalten full_; wo full_image_size unter %1 liegt, wurden die Bilder verkleinert. In den Spalten head_ wird nur die letzte Schicht trainiert.</translation>
    </message>
    <message>
        <source>Give the size of a sample: pooling has to upload them.</source>
        <translation>Geben Sie die Größe eines Beispiels an: Zentral müssen die Beispiele hochgeladen werden.</translation>
    </message>
    <message>
        <source>Federate, or pool the data?</source>
        <translation>Föderieren oder die Daten zentralisieren?</translation>
    </message>
    <message>
        <source>The sizes that were typed in for the earlier model have been cleared.</source>
        <translation>Die für das vorige Modell eingegebenen Größen wurden gelöscht.</translation>
    </message>
    <message>
        <source>%1 is not %2, which has %3 classes of images in %4 channels. To train on it, give its path as the option&apos;s dataset.</source>
        <translation>%1 ist nicht %2, das %3 Bildklassen mit %4 Kanälen hat. Um damit zu trainieren, geben Sie den Pfad als Datensatz der Option an.</translation>
    </message>
    <message>
        <source>Mean and spread over repeats</source>
        <translation>Mittel und Streuung über Wiederholungen</translation>
    </message>
    <message>
        <source>Trust pillars in plain words</source>
        <translation>Vertrauenssäulen im Klartext</translation>
    </message>
    <message>
        <source>groups: there must be at least one.</source>
        <translation>groups: Es muss mindestens eine Gruppe geben.</translation>
    </message>
    <message>
        <source>Trust fact sheet, weights and bounds</source>
        <translation>Vertrauen: Datenblatt, Gewichte und Grenzen</translation>
    </message>
    <message>
        <source>Server&apos;s building overhead (PUE)</source>
        <translation>Gebäudeaufschlag des Servers (PUE)</translation>
    </message>
    <message>
        <source>Building overhead, %1</source>
        <translation>Gebäudeaufschlag, %1</translation>
    </message>
    <message>
        <source>Chance in training</source>
        <translation>Zufall im Training</translation>
    </message>
    <message>
        <source>Chance in training the baseline</source>
        <translation>Zufall im Training der Referenz</translation>
    </message>
    <message>
        <source>No group of the fleet has the name of these sites in the data, so chance decides where they are billed: %1.</source>
        <translation>Keine Gruppe der Flotte heißt wie diese Standorte in den Daten, daher entscheidet der Zufall, wo sie bilanziert werden: %1.</translation>
    </message>
    <message>
        <source>Pooled training reads %1% of the data, so only that is uploaded and stored. Set network.raw_data_gb to pool more.</source>
        <translation>Zentrales Training liest %1% der Daten, daher wird nur dieser Teil hochgeladen und gespeichert. Setzen Sie network.raw_data_gb, um mehr zu zentralisieren.</translation>
    </message>
    <message>
        <source>time kept × raw data × storage power × building overhead × grid intensity</source>
        <translation>Speicherdauer × Rohdaten × Leistung des Speichers × Gebäudeaufschlag × Netzintensität</translation>
    </message>
    <message>
        <source>Building overhead (PUE)</source>
        <translation>Gebäudeaufschlag (PUE)</translation>
    </message>
    <message>
        <source>training time × power × building overhead × grid intensity</source>
        <translation>Trainingszeit × Leistung × Gebäudeaufschlag × Netzintensität</translation>
    </message>
    <message>
        <source>time for the evaluations in the run record × power × building overhead × grid intensity</source>
        <translation>Zeit für die Auswertungen in der Laufaufzeichnung × Leistung × Gebäudeaufschlag × Netzintensität</translation>
    </message>
    <message>
        <source>time for forward passes over held-out samples × power × building overhead × grid intensity</source>
        <translation>Zeit für Vorwärtsdurchläufe über Testbeispiele × Leistung × Gebäudeaufschlag × Netzintensität</translation>
    </message>
    <message>
        <source>clients × rounds × overhead per round × idle power × building overhead × grid intensity</source>
        <translation>Clients × Runden × Overhead je Runde × Leerlaufleistung × Gebäudeaufschlag × Netzintensität</translation>
    </message>
    <message>
        <source>raw data ÷ link speed × idle power × building overhead × grid intensity</source>
        <translation>Rohdaten ÷ Datenrate × Leerlaufleistung × Gebäudeaufschlag × Netzintensität</translation>
    </message>
    <message>
        <source>wait for the slowest client and for transfers × idle power × building overhead × grid intensity</source>
        <translation>Warten auf den langsamsten Client und auf Übertragungen × Leerlaufleistung × Gebäudeaufschlag × Netzintensität</translation>
    </message>
    <message>
        <source>updates × 2 FLOPs a parameter ÷ speed × power × building overhead × grid intensity</source>
        <translation>Updates × 2 FLOPs je Parameter ÷ Tempo × Leistung × Gebäudeaufschlag × Netzintensität</translation>
    </message>
    <message>
        <source>duration of the run × idle power × building overhead × grid intensity</source>
        <translation>Dauer des Laufs × Leerlaufleistung × Gebäudeaufschlag × Netzintensität</translation>
    </message>
    <message>
        <source>%1 is a compressed BMP. Save it as PNG.</source>
        <translation>%1 ist ein komprimiertes BMP. Speichern Sie es als PNG.</translation>
    </message>
    <message>
        <source>Training used single precision, since bfloat16 is not available for this model on this device.</source>
        <translation>Das Training lief mit einfacher Präzision, da bfloat16 für dieses Modell auf diesem Gerät nicht verfügbar ist.</translation>
    </message>
    <message>
        <source>Size of one sample</source>
        <translation>Größe eines Beispiels</translation>
    </message>
    <message>
        <source>As the sites store it. Empty: as in the dataset, or the usual size of the model&apos;s text or audio.</source>
        <translation>Wie die Standorte es speichern. Leer: wie im Datensatz oder die übliche Größe für Text oder Audio des Modells.</translation>
    </message>
    <message>
        <source>What the sites send to the data centre, once. Empty: the samples that pooled training reads, times their size.</source>
        <translation>Was die Standorte einmalig an das Rechenzentrum senden. Leer: die Beispiele, die zentrales Training liest, mal ihre Größe.</translation>
    </message>
    <message>
        <source>Extrapolate: batch size</source>
        <translation>Extrapolation: Batchgröße</translation>
    </message>
    <message>
        <source>Host power while waiting</source>
        <translation>Host-Leistung beim Warten</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>bfloat16 rounds the factors of matrix products, so that a processor that has it simulates sooner. It does not change how the sites are priced.</source>
        <translation>bfloat16 rundet die Faktoren von Matrixprodukten, sodass ein Prozessor, der es unterstützt, schneller simuliert. Die Bilanzierung der Standorte ändert sich dadurch nicht.</translation>
    </message>
    <message>
        <source>Single precision</source>
        <translation>Einfache Präzision</translation>
    </message>
    <message>
        <source>bfloat16</source>
        <translation>bfloat16</translation>
    </message>
    <message>
        <source>Relative to the others of its group. Empty: the preset&apos;s (Safeguards: %1).</source>
        <translation>Relativ zu den anderen der Gruppe. Leer: das der Vorgabe (Schutzmaßnahmen: %1).</translation>
    </message>
    <message>
        <source>Safeguards credits what protects the data and the model, and nothing that is untested. The others are Feng et al.&apos;s 34 metrics, without or with four more that are measured.</source>
        <translation>„Schutzmaßnahmen“ rechnet an, was Daten und Modell schützt, und nichts Ungetestetes. Die anderen sind die 34 Metriken von Feng et al., ohne oder mit vier weiteren, die gemessen werden.</translation>
    </message>
    <message>
        <source>Feng et al., extended</source>
        <translation>Feng et al., erweitert</translation>
    </message>
    <message>
        <source>Safeguards</source>
        <translation>Schutzmaßnahmen</translation>
    </message>
    <message>
        <source>Train to a higher accuracy, and prefer a smaller network, which is harder to fool.</source>
        <translation>Trainieren Sie bis zu einer höheren Genauigkeit und bevorzugen Sie ein kleineres Netz, das schwerer zu täuschen ist.</translation>
    </message>
    <message>
        <source>Train to a higher accuracy, and stop before the model learns its data by heart.</source>
        <translation>Trainieren Sie bis zu einer höheren Genauigkeit und stoppen Sie, bevor das Modell seine Daten auswendig lernt.</translation>
    </message>
    <message>
        <source>Turn on personalisation, so that each site adapts the model to its own data.</source>
        <translation>Aktivieren Sie die Personalisierung, damit jeder Standort das Modell an seine eigenen Daten anpasst.</translation>
    </message>
    <message>
        <source>Gain over guessing</source>
        <translation>Gewinn gegenüber Raten</translation>
    </message>
    <message>
        <source>How much of the way from guessing to a perfect score the model has come.</source>
        <translation>Welchen Teil des Wegs vom Raten zum perfekten Wert das Modell geschafft hat.</translation>
    </message>
    <message>
        <source>Robust aggregation</source>
        <translation>Robuste Aggregation</translation>
    </message>
    <message>
        <source>Whether the others are shielded from a faulty or hostile site.</source>
        <translation>Ob die anderen vor einem fehlerhaften oder böswilligen Standort geschützt sind.</translation>
    </message>
    <message>
        <source>Combine the sites&apos; updates by their median, so that a faulty site is outvoted.</source>
        <translation>Kombinieren Sie die Updates der Standorte per Median, damit ein fehlerhafter Standort überstimmt wird.</translation>
    </message>
    <message>
        <source>Use differential privacy, with a budget that is tight enough to mean something.</source>
        <translation>Nutzen Sie Differential Privacy mit einem Budget, das knapp genug ist, um etwas zu bewirken.</translation>
    </message>
    <message>
        <source>Strength of the guarantee</source>
        <translation>Stärke der Garantie</translation>
    </message>
    <message>
        <source>How tightly differential privacy limits what the model gives away about a site.</source>
        <translation>Wie eng Differential Privacy begrenzt, was das Modell über einen Standort verrät.</translation>
    </message>
    <message>
        <source>Use differential privacy with a tight budget, and check what it costs in quality.</source>
        <translation>Nutzen Sie Differential Privacy mit knappem Budget und prüfen Sie, was das an Qualität kostet.</translation>
    </message>
    <message>
        <source>Use differential privacy with a tighter budget, or federate more sites.</source>
        <translation>Nutzen Sie Differential Privacy mit knapperem Budget oder föderieren Sie mehr Standorte.</translation>
    </message>
    <message>
        <source>Keep the model from learning records by heart: use more data, or fewer passes over it.</source>
        <translation>Verhindern Sie, dass das Modell Einträge auswendig lernt: Nutzen Sie mehr Daten oder weniger Durchläufe.</translation>
    </message>
    <message>
        <source>Who sees the data</source>
        <translation>Wer die Daten sieht</translation>
    </message>
    <message>
        <source>Data stays on site</source>
        <translation>Daten bleiben am Standort</translation>
    </message>
    <message>
        <source>Whether the records stay with those who hold them.</source>
        <translation>Ob die Daten bei denen bleiben, die sie besitzen.</translation>
    </message>
    <message>
        <source>Federate, so that the records stay where they are.</source>
        <translation>Föderieren Sie, damit die Daten bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>Whether each site&apos;s contribution is hidden from the server.</source>
        <translation>Ob der Beitrag jedes Standorts vor dem Server verborgen ist.</translation>
    </message>
    <message>
        <source>Use secure aggregation among three or more sites a round, so that the server sees only their sum.</source>
        <translation>Nutzen Sie sichere Aggregation mit mindestens drei Standorten je Runde, damit der Server nur ihre Summe sieht.</translation>
    </message>
    <message>
        <source>Select the sites in turn, or let more of them take part in each round.</source>
        <translation>Wählen Sie die Standorte reihum oder lassen Sie in jeder Runde mehr teilnehmen.</translation>
    </message>
    <message>
        <source>Train until the model relies on a few telling inputs, not on all alike.</source>
        <translation>Trainieren Sie, bis sich das Modell auf wenige aussagekräftige Eingaben stützt statt auf alle gleich.</translation>
    </message>
    <message>
        <source>Show users which inputs swayed an answer, and declare it in the fact sheet.</source>
        <translation>Zeigen Sie den Nutzern, welche Eingaben eine Antwort beeinflusst haben, und geben Sie dies im Datenblatt an.</translation>
    </message>
    <message>
        <source>Select some of the sites for each round, so that none is always needed.</source>
        <translation>Wählen Sie für jede Runde einen Teil der Standorte aus, damit keiner immer gebraucht wird.</translation>
    </message>
    <message>
        <source>Combine updates by their trimmed mean, though the methods are rated almost alike.</source>
        <translation>Kombinieren Sie die Updates per getrimmtem Mittel, auch wenn die Verfahren fast gleich bewertet werden.</translation>
    </message>
    <message>
        <source>How lightly the training weighs on the climate.</source>
        <translation>Wie wenig das Training das Klima belastet.</translation>
    </message>
    <message>
        <source>Make fewer passes over the data in each round.</source>
        <translation>Machen Sie in jeder Runde weniger Datendurchläufe.</translation>
    </message>
    <message>
        <source>Choose a smaller network, or train only its last layer.</source>
        <translation>Wählen Sie ein kleineres Netz oder trainieren Sie nur seine letzte Schicht.</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Fußabdruck</translation>
    </message>
    <message>
        <source>CO₂e a year</source>
        <translation>CO₂e pro Jahr</translation>
    </message>
    <message>
        <source>Cut the largest part of the footprint.</source>
        <translation>Senken Sie den größten Posten des Fußabdrucks.</translation>
    </message>
    <message>
        <source>Others without a rank: %1.</source>
        <translation>Weitere ohne Rang: %1.</translation>
    </message>
    <message>
        <source>The scores rest on different metrics, so ranks count only what the options share.</source>
        <translation>Die Bewertungen beruhen auf verschiedenen Metriken, daher zählt für den Rang nur, was die Optionen gemeinsam haben.</translation>
    </message>
    <message>
        <source>Robust aggregation earns nothing here: it outvotes too few of a round&apos;s sites.</source>
        <translation>Robuste Aggregation bringt hier keine Punkte: Sie überstimmt zu wenige Standorte einer Runde.</translation>
    </message>
    <message>
        <source>Secure aggregation earns nothing here: with fewer than three sites a round, the sum gives each away.</source>
        <translation>Sichere Aggregation bringt hier keine Punkte: Bei weniger als drei Standorten je Runde verrät die Summe jeden einzelnen.</translation>
    </message>
    <message>
        <source>Nothing leaves a site that trains alone.</source>
        <translation>Nichts verlässt einen Standort, der allein trainiert.</translation>
    </message>
    <message>
        <source>Differential privacy earns nothing here: by our judgement, a budget (ε) of %1 or more promises nothing.</source>
        <translation>Differential Privacy bringt hier keine Punkte: Nach unserer Einschätzung garantiert ein Budget (ε) von %1 oder mehr nichts.</translation>
    </message>
    <message>
        <source>Differential privacy earns nothing here: by our judgement, its chance of failing (δ) is too high for this many sites.</source>
        <translation>Differential Privacy bringt hier keine Punkte: Nach unserer Einschätzung ist die Versagenswahrscheinlichkeit (δ) für so viele Standorte zu hoch.</translation>
    </message>
    <message>
        <source>The run does not record it.</source>
        <translation>Der Lauf zeichnet dies nicht auf.</translation>
    </message>
    <message>
        <source>The run records no class counts.</source>
        <translation>Der Lauf enthält keine Klassenhäufigkeiten.</translation>
    </message>
    <message>
        <source>The run does not say which clients took part.</source>
        <translation>Der Lauf gibt nicht an, welche Clients teilnahmen.</translation>
    </message>
    <message>
        <source>The run records no score.</source>
        <translation>Der Lauf enthält keinen Qualitätswert.</translation>
    </message>
    <message>
        <source>The run does not record what guessing would score.</source>
        <translation>Der Lauf gibt nicht an, welchen Wert Raten erreichen würde.</translation>
    </message>
    <message>
        <source>A text that is only a placeholder earns nothing.</source>
        <translation>Ein Text, der nur ein Platzhalter ist, bringt keine Punkte.</translation>
    </message>
    <message>
        <source>Pooled training is assumed to reach the same quality in 1/%1 of its planned passes over the data: set estimate.extra_passes, or simulate both.</source>
        <translation>Es wird angenommen, dass zentrales Training dieselbe Qualität in 1/%1 seiner geplanten Durchläufe erreicht: Setzen Sie estimate.extra_passes oder simulieren Sie beides.</translation>
    </message>
    <message>
        <source>Frozen weights, sent once a year</source>
        <translation>Eingefrorene Gewichte, einmal im Jahr gesendet</translation>
    </message>
    <message>
        <source>Frozen weights, sent for every run</source>
        <translation>Eingefrorene Gewichte, für jeden Lauf gesendet</translation>
    </message>
    <message>
        <source>Idle host power, added</source>
        <translation>Host-Leistung im Leerlauf, addiert</translation>
    </message>
    <message>
        <source>training.model: the dataset holds the token %1, and %2 has rows for only %3 tokens.</source>
        <translation>training.model: Der Datensatz enthält das Token %1, aber %2 hat nur Zeilen für %3 Tokens.</translation>
    </message>
    <message>
        <source>Sites keep the frozen weights</source>
        <translation>Standorte behalten eingefrorene Gewichte</translation>
    </message>
    <message>
        <source>A site downloads the frozen part of the model once a year. Otherwise it does so for every run.</source>
        <translation>Ein Standort lädt den eingefrorenen Teil des Modells einmal im Jahr herunter. Andernfalls tut er es für jeden Lauf.</translation>
    </message>
    <message>
        <source>Pooled training is timed in batches of this size, as suits more data. Empty: as in the run.</source>
        <translation>Berechnet die Zeit des zentralen Trainings mit dieser Batchgröße, passend zu mehr Daten. Leer: wie im Lauf.</translation>
    </message>
    <message>
        <source>What all of a year&apos;s runs emit. Each tenfold rise lowers the score as much.</source>
        <translation>Was alle Läufe eines Jahres emittieren. Jede Verzehnfachung senkt den Wert um gleich viel.</translation>
    </message>
</context>
<context>
    <name>fedprint::TradeoffView</name>
    <message>
        <source>Log scale</source>
        <translation>Log. Skala</translation>
    </message>
    <message>
        <source>Training… The trade-off appears with the first result.</source>
        <translation>Training läuft… Die Abwägung erscheint mit dem ersten Ergebnis.</translation>
    </message>
    <message>
        <source>Against cost</source>
        <translation>Nach Kosten</translation>
    </message>
</context>
<context>
    <name>fedprint::TrustDetailPanel</name>
    <message>
        <source>Raw: %1.</source>
        <translation>Rohwert: %1.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>The set of weights to start from</source>
        <translation>Die Gewichte, von denen ausgegangen wird</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Trust score</source>
        <translation>Vertrauenswert</translation>
    </message>
    <message>
        <source>To raise it: %1</source>
        <translation>So steigt der Wert: %1</translation>
    </message>
    <message>
        <source>Change the weight of %1</source>
        <translation>Gewicht von %1 ändern</translation>
    </message>
    <message>
        <source>Change the bounds of %1</source>
        <translation>Grenzen von %1 ändern</translation>
    </message>
    <message>
        <source>Put every option&apos;s weights and bounds back to the preset&apos;s</source>
        <translation>Gewichte und Grenzen aller Optionen auf die Vorgabe zurücksetzen</translation>
    </message>
    <message>
        <source>Its share of its group&apos;s weight, in every option</source>
        <translation>Der Anteil am Gewicht der Gruppe, in allen Optionen</translation>
    </message>
    <message>
        <source>The lower bound of its scale, in every option</source>
        <translation>Die Untergrenze der Skala, in allen Optionen</translation>
    </message>
    <message>
        <source>The upper bound of its scale, in every option</source>
        <translation>Die Obergrenze der Skala, in allen Optionen</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Click a spoke or a row to open it. Greyed rows carry no weight.</source>
        <translation>Klicken Sie zum Öffnen auf eine Achse oder Zeile. Graue Zeilen haben kein Gewicht.</translation>
    </message>
    <message>
        <source>Use a preset&apos;s trust weights</source>
        <translation>Vertrauensgewichte einer Vorgabe verwenden</translation>
    </message>
</context>
<context>
    <name>fedprint::TrustTradeOffPage</name>
    <message>
        <source>Vertical axis</source>
        <translation>Vertikale Achse</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Horizontale Achse</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>All pillars</source>
        <translation>Alle Säulen</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>Die gewählte Option</translation>
    </message>
    <message>
        <source>Each option&apos;s scores</source>
        <translation>Bewertungen je Option</translation>
    </message>
</context>
<context>
    <name>fedprint::TrustTreeModel</name>
    <message>
        <source>Trust score</source>
        <translation>Vertrauenswert</translation>
    </message>
    <message>
        <source>Raw value: %1</source>
        <translation>Rohwert: %1</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Rohwert</translation>
    </message>
    <message>
        <source>Rank among these</source>
        <translation>Rang unter diesen</translation>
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
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Trade-offs</source>
        <translation>Zielkonflikte</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Relevanz</translation>
    </message>
    <message>
        <source>Fact sheet</source>
        <translation>Datenblatt</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export Table…</source>
        <translation>Tabellenexport…</translation>
    </message>
    <message>
        <source>Export Fact Sheet…</source>
        <translation>Datenblattexport…</translation>
    </message>
    <message>
        <source>The selected option</source>
        <translation>Die gewählte Option</translation>
    </message>
    <message>
        <source>%1: %2 = %3. Weights: %4</source>
        <translation>%1: %2 = %3. Gewichte: %4</translation>
    </message>
</context>
<context>
    <name>fedprint::ViewTabs</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>fedprint::WhatIfPanel</name>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Was wäre, wenn…</translation>
    </message>
    <message>
        <source>Clients</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Change this option only</source>
        <translation>Nur diese Option ändern</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Site to change</source>
        <translation>Zu ändernder Standort</translation>
    </message>
    <message>
        <source>Put every option back as it was when the presentation began</source>
        <translation>Jede Option auf den Stand zu Beginn der Präsentation zurücksetzen</translation>
    </message>
    <message>
        <source>Take back the what-ifs</source>
        <translation>Was-wäre-wenn-Änderungen zurücknehmen</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A .fedprint file, or example:NAME.</source>
        <translation>Eine .fedprint-Datei oder example:NAME.</translation>
    </message>
</context>
</TS>
