#include "models/base/files.h"
#include "models/carbon/finding.h"
#include "models/catalogue/entry.h"
#include "models/document/scenario_list_model.h"
#include "models/document/study_document.h"
#include "models/registry/study_tables.h"
#include "models/runs/run_plan.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "models/tables/settings_reference.h"
#include "models/tables/table_model.h"
#include "simulation/base/error.h"
#include "tests/support/sample_trace.h"

#include <QAbstractItemModelTester>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>
#include <QUndoStack>

#include <random>

using namespace fedprint;

class StudyTest : public QObject
{
    Q_OBJECT

    static Study studyWith(const std::vector<std::string>& sets,
                           const std::vector<double>& accuracies = {0.5, 0.8, 0.7}, Ending ending = Ending::Complete)
    {
        Study study = newStudy();
        applyAssignments(study.scenarios[0], sets);
        study.traces.push_back(sampleTrace(study.scenarios[0], accuracies, ending));
        return study;
    }

    static Result firstCase(const Study& study) { return evaluate(study).cases.front(); }

    static QString refusal(const std::string& assignment)
    {
        Scenario scenario;
        return QString::fromStdString(messageOf<InputError>([&] { applyAssignments(scenario, {assignment}); }));
    }

private Q_SLOTS:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void badValuesAreRefusedByName()
    {
        for (const char* assignment :
             {"server.pue=0.9", "server.pue=1,67", "training.clients=0", "training.clients=2.5", "training.rounds=ten",
              "training.participation=0", "training.participation=1.01", "training.learning_rate=nan",
              "training.learning_rate=inf", "training.learning_rate=0", "training.model=vgg", "training.seed=-1",
              "training.rounds=", "training.cleints=3", "clients.0.pue=1", "clients.3.pue=1.2", "server.2.pue=1",
              "name"})
            QVERIFY2(refusal(assignment).startsWith(QString(assignment).section('=', 0, 0) + ':'), assignment);
        QVERIFY(refusal("training.cleints=3").contains("training.clients"));
        for (const char* assignment : {"training.seed=0", "training.learning_rate=1e300", "training.mode=Centralized",
                                       "training.clients=1e6", "clients.power_w=", "server.pue=1"})
            QCOMPARE(refusal(assignment), QString());
    }

    void everyNumberIsCheckedOnBothSidesOfItsRange()
    {
        for (const Setting& setting : settings()) {
            if (setting.access.type != SettingType::Number && setting.access.type != SettingType::Integer)
                continue;
            const std::string key = setting.perSite ? siteKey(0, setting.key) : setting.key;
            Scenario scenario;
            const auto accepts = [&](double value) {
                return messageOf<InputError>([&] { setValue(scenario, key, value); }).empty() &&
                       valueOf(scenario, key) == Value(value);
            };
            QVERIFY2(accepts(setting.range.max) && !accepts(setting.range.max * 2 + 1), key.c_str());
            QVERIFY2(accepts(setting.range.min) != setting.range.aboveMin && !accepts(setting.range.min - 1),
                     key.c_str());
            QVERIFY2(!setting.help.empty() && !setting.label.empty(), key.c_str());
        }
    }

    void groupsAreNamedInAnyOrder()
    {
        Scenario scenario;
        applyAssignments(scenario, {"clients.power_w=7", "clients.3.location=FR", "clients.2.location=PL"});
        QCOMPARE(scenario.deployment.clients.size(), 3U);
        QCOMPARE(valueOf(scenario, "clients.3.power_w"), Value(7.0));
        QCOMPARE(valueOf(scenario, "clients.2.location"), Value("PL"));
        QCOMPARE(valueOf(scenario, "clients.1.location"), Value("DE"));

        applyAssignments(scenario, {}, {"clients.2.location=FR,PL", "server.location=FR,PL"});
        applyAssignments(scenario, {"clients.location=SE"});
        QCOMPARE(scenario.sweep.size(), 1U);
        QCOMPARE(scenario.sweep[0].key, "server.location");
    }

    void eitherDecimalMarkIsRead()
    {
        for (const QLocale& locale : {QLocale("de_DE"), QLocale("en_GB"), QLocale("fr_FR"), QLocale("de_CH")}) {
            QCOMPARE(parseTyped("server.pue", "1,67", locale), Value(1.67));
            QCOMPARE(parseTyped("server.pue", "1.67", locale), Value(1.67));
            QCOMPARE(parseTyped("training.learning_rate", "0.001", locale), Value(0.001));
            QCOMPARE(parseTyped("training.learning_rate", "0,001", locale), Value(0.001));
            QCOMPARE(parseTyped("training.participation", "85 %", locale), Value(0.85));
            QCOMPARE(parseTyped("accounting.target_accuracy", "99,9%", locale), Value(0.999));
            QCOMPARE(parseTyped("training.clients", locale.toString(1000000), locale), Value(1e6));
            QCOMPARE(parseTyped("training.clients", locale.toString(2000), locale), Value(2000.0));
            QCOMPARE(parseTyped("server.pue", typedText(1.135, locale), locale), Value(1.135));
        }
    }

    void resultIsReadWhereItStops()
    {
        QCOMPARE(firstCase(studyWith({})).accuracy, 0.7);
        QCOMPARE(firstCase(studyWith({"accounting.stop_at=best"})).rounds, 2);
        QCOMPARE(firstCase(studyWith({"accounting.stop_at=target", "accounting.target_accuracy=0.5"})).rounds, 1);
        const Result missed = firstCase(studyWith({"accounting.stop_at=target", "accounting.target_accuracy=0.9"}));
        QCOMPARE(missed.status, Status::TargetNotReached);
        QVERIFY(!missed.pareto && missed.rounds == 3);
        const Result diverged = firstCase(studyWith({}, {0.4, 0.1}, Ending::Diverged));
        QCOMPARE(diverged.status, Status::Diverged);
        QVERIFY(!diverged.pareto && diverged.footprint.total.totalGrams() > 0);
        QVERIFY(!firstCase(studyWith({}, {0.0})).carbonCost());
        QVERIFY(!firstCase(studyWith({"training.source=estimate", "estimate.accuracy=0.9", "training.dropout=1"}))
                     .accuracy);
    }

    void aRunCutShortServesOnlyItsBudget()
    {
        Study study = studyWith({}, {0.5, 0.8, 0.7}, Ending::Stopped);
        QCOMPARE(firstCase(study).status, Status::NotRun);
        const std::vector<double> grams = cumulativeGrams(*study.traces[0], study.scenarios[0]);
        AccountingSpec& accounting = study.scenarios[0].deployment.accounting;
        accounting.stopAt = StopAt::Budget;
        accounting.budgetG = (grams[1] + grams[2]) / 2;
        QCOMPARE(firstCase(study).rounds, 2);
        accounting.budgetG = grams[0] / 2;
        QCOMPARE(firstCase(study).status, Status::TargetNotReached);
        accounting.budgetG = grams[2] * 2;
        QCOMPARE(firstCase(study).status, Status::NotRun);
    }

    void onlyTrainingSettingsThatMatterMakeATraceStale()
    {
        Study study = studyWith({});
        applyAssignments(study.scenarios[0],
                         {"clients.location=FR", "server.pue=2", "training.dirichlet_beta=3", "training.epsilon=1"});
        QCOMPARE(firstCase(study).status, Status::Ok);
        applyAssignments(study.scenarios[0], {"training.batch_size=16"});
        QCOMPARE(firstCase(study).status, Status::NotRun);
    }

    void frontHoldsExactlyTheUndominated()
    {
        std::mt19937 rng(7);
        Study study;
        for (int index = 0; index < 80; ++index) {
            Scenario scenario;
            applyAssignments(scenario,
                             {"training.source=estimate", "estimate.accuracy=0." + std::to_string(1 + rng() % 9),
                              "training.rounds=" + std::to_string(1 + rng() % 9),
                              rng() % 2 ? "accounting.boundary=compute" : "accounting.boundary=lifecycle"});
            addScenario(study, scenario);
        }
        const Results results = evaluate(study);
        for (const Result& one : results.cases) {
            const auto dominates = [&one](const Result& other) {
                const double extra = other.footprint.total.totalGrams() - one.footprint.total.totalGrams();
                return comparable(one.scenario, other.scenario) && extra <= 0 && other.accuracy >= one.accuracy &&
                       (extra < 0 || other.accuracy > one.accuracy);
            };
            QCOMPARE(one.pareto, std::ranges::none_of(results.cases, dominates));
        }
    }

    void accountingAxesShareRunsAndShortRunsComeFirst()
    {
        Study study = newStudy();
        applyAssignments(study.scenarios[0], {},
                         {"training.seed=1,2", "training.rounds=9,3", "clients.location=FR,PL,US"});
        const Results results = evaluate(study);
        QCOMPARE(results.cases.size(), 12U);
        QCOMPARE(results.outcomes.size(), 6U);
        const std::vector<PlannedRun> planned = plannedRuns(results);
        QCOMPARE(planned.size(), 4U);
        QCOMPARE(planned.front().request.spec.rounds, 3);
        QCOMPARE(planned.back().request.spec.rounds, 9);

        applyAssignments(study.scenarios[0], {}, {"training.rounds=9,3,5", "training.batch_size=16,32"});
        std::map<std::pair<std::int64_t, std::int64_t>, std::vector<std::int64_t>> rounds;
        for (const PlannedRun& run : plannedRuns(evaluate(study))) {
            QCOMPARE(run.cases.size(), 3U);
            rounds[{run.request.spec.seed, run.request.spec.batchSize}].push_back(run.request.spec.rounds);
        }
        QCOMPARE(rounds.size(), 4U);
        for (const auto& [family, order] : rounds)
            QCOMPARE(order, (std::vector<std::int64_t>{3, 5, 9}));
    }

    void seedsNotRunYetAddNoCertainty()
    {
        // Two seeds give a standard error of 0.05; counting all eight would halve it.
        Study study = studyWith({"training.seed=0"}, {0.67});
        study.baseline = 0;
        Scenario repeated;
        for (const auto& [seed, accuracy] : {std::pair(1, 0.7), std::pair(2, 0.8)}) {
            repeated.training.seed = seed;
            study.traces.push_back(sampleTrace(repeated, {accuracy}));
        }
        applyAssignments(repeated, {}, {"training.seed=1,2,3,4,5,6,7,8"});
        addScenario(study, repeated);
        const QString sentence = findingOf(evaluate(study), 1).sentence;
        QVERIFY2(sentence.contains("within the spread over repeats"), qPrintable(sentence));
    }

    void studySurvivesSavingUnderAnotherLocale()
    {
        Study study = studyWith({"name=Zürich \"1\"", "server.pue=1.67", "clients.2.location=NA",
                                 "training.learning_rate=0.1234567890123"});
        applyAssignments(study.scenarios[0], {}, {"clients.hardware=Raspberry Pi 5,NVIDIA Jetson TX2"});
        study.baseline = 0;
        QLocale::setDefault(QLocale("de_DE"));
        const QByteArray saved = studyToBytes(study);
        QLocale::setDefault(QLocale("en_US"));
        QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
        for (const QByteArray& bytes : {saved, QByteArray("\xEF\xBB\xBF" + QByteArray(saved).replace("\n", "\r\n")),
                                        QByteArray(utf16(QString::fromUtf8(saved)))}) {
            const Study opened = studyFromBytes(bytes);
            QCOMPARE(studyToBytes(opened), saved);
            QVERIFY(*opened.traces.at(0) == *study.traces[0]);
            QCOMPARE(firstCase(opened).status, Status::Ok);
            QCOMPARE(csvOf(studyTable("results").build(evaluate(opened))),
                     csvOf(studyTable("results").build(evaluate(study))));
        }
    }

    void storedFiguresOutliveTheCatalogue()
    {
        Study study = studyWith({});
        auto old = std::make_shared<LocationFigures>(*study.scenarios[0].figures.locations.at("DE"));
        old->gridGPerKwh.value = old->gridGPerKwh.high = 900;
        study.scenarios[0].figures.locations["DE"] = old;
        Study opened = studyFromBytes(studyToBytes(study));
        applyAssignments(opened.scenarios[0], {"clients.hardware=Raspberry Pi 5"});
        QCOMPARE(opened.scenarios[0].figures.locations.at("DE")->gridGPerKwh.value, 900.0);
    }

    void damagedStudiesAreRefusedByName()
    {
        const QByteArray good = studyToBytes(studyWith({"server.pue=1.5"}));
        const auto complaint = [&good](const char* from, const char* to) {
            return QString::fromStdString(
                messageOf<InputError>([&] { studyFromBytes(QByteArray(good).replace(from, to)); }));
        };
        QVERIFY(complaint("\"server.pue\": 1.5", "\"server.pue\": 0.5").contains("scenario 1: server.pue"));
        QVERIFY(complaint("\"server.pue\"", "\"server.pew\"").contains("server.pew"));
        QVERIFY(complaint("\"version\": 2", "\"version\": 99").contains("version is 99"));
        QVERIFY(complaint("\"baseline\": null", "\"baseline\": 4").contains("baseline"));
        QVERIFY(complaint("\"work\":[[0,", "\"work\":[[77,").contains("trace 1"));
        QVERIFY(
            !messageOf<InputError>([] { studyFromBytes(QByteArray(200000, '[') + QByteArray(200000, ']')); }).empty());

        std::mt19937 rng(3);
        for (int trial = 0; trial < 300; ++trial) {
            const auto at = static_cast<qsizetype>(rng() % static_cast<unsigned>(good.size() - 3));
            QVERIFY(!messageOf<InputError>([&] { studyFromBytes(good.left(at)); }).empty());
            QByteArray changed = good;
            changed[good.indexOf(':', at % (good.size() - 200)) + 1] = "-9[\"{0"[rng() % 6];
            // Either refused or usable; any other exception fails the test.
            messageOf<InputError>([&] { studyTable("clients").build(evaluate(studyFromBytes(changed))); });
        }
    }

    void failedOpenAndSaveChangeNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("kept.fedprint");
        StudyDocument document;
        document.save(path);
        document.setValue(0, "server.pue", 2.0);
        writeFile(folder.filePath("bad.fedprint"), "{");
        QVERIFY_THROWS_EXCEPTION(InputError, document.open(folder.filePath("bad.fedprint")));
        QVERIFY_THROWS_EXCEPTION(InputError, document.save(folder.filePath("missing/study.fedprint")));
        QVERIFY(document.isModified() && document.path() == path && !document.changedOnDisk());
        QCOMPARE(document.selectedScenario().deployment.server.pue, 2.0);
    }

    void editsMergeAndVanish()
    {
        StudyDocument document;
        document.reset(studyWith({"server.pue=1.2"}));
        for (const double pue : {1.3, 1.4})
            document.setValue(0, "server.pue", pue);
        QCOMPARE(document.undoStack().count(), 1);
        document.setValue(0, "server.pue", 1.2);
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY_THROWS_EXCEPTION(InputError, document.setValue(0, "server.pue", 0.9));
        QVERIFY(!document.isModified());

        document.setValue(0, "training.rounds", 4.0);
        QCOMPARE(document.staleResult(0)->accuracy, 0.7);
        document.undoStack().undo();
        QVERIFY(!document.staleResult(0) && document.results().cases[0].status == Status::Ok);
    }

    void aStudyOpensAtItsLeadingOutcome()
    {
        Scenario swept;
        applyAssignments(swept, {"training.source=estimate"}, {"estimate.accuracy=0.5,0.9,0.7"});
        Study study;
        addScenario(study, swept);
        StudyDocument document;
        document.reset(study);
        QCOMPARE(document.selectedOutcome(), 1U);

        study.baseline = 0;
        addScenario(study, swept);
        document.reset(study);
        QCOMPARE(document.selectedOutcome(), 4U);

        study.scenarios.pop_back();
        addScenario(study, Scenario());
        document.reset(study);
        QCOMPARE(document.selected(), 1U);
    }

    void listFollowsAnyEdits()
    {
        StudyDocument document;
        ScenarioListModel model(document);
        const QAbstractItemModelTester tester(&model);
        std::mt19937 rng(11);
        for (int step = 0; step < 200; ++step) {
            const std::size_t some = rng() % document.study().scenarios.size();
            const std::array<std::function<void()>, 6> moves{
                [&] { document.duplicate(some); },    [&] { document.remove(some); },
                [&] { document.setBaseline(some); },  [&] { document.select(some); },
                [&] { document.undoStack().undo(); }, [&] { document.undoStack().redo(); }};
            moves[rng() % moves.size()]();
            const std::size_t count = document.study().scenarios.size();
            QCOMPARE(model.rowCount(), static_cast<int>(count));
            QVERIFY(document.selected() < count && document.study().baseline.value_or(0) < count);
        }
    }

    void tablesKeepTextAsTextAndNameTheirUnits()
    {
        QCOMPARE(csvOf({{"a", "b", "c"}, {{"=1+1", -0.1, "x,\"y\""}, {"@me", {}, true}}}),
                 QByteArray("a,b,c\n'=1+1,-0.1,\"x,\"\"y\"\"\"\n'@me,,true\n"));
        TableModel model;
        const QAbstractItemModelTester tester(&model);
        model.setTable({{"scenario", "co2e_g"}, {{"<b>x</b>", 900.0}, {"small", 0.004}}});
        model.sort(1, Qt::AscendingOrder);
        QCOMPARE(model.headerData(1, Qt::Horizontal, Qt::DisplayRole).toString(), "CO₂e (g)");
        QCOMPARE(model.index(0, 1).data().toString().toDouble(), 0.004);
        QVERIFY(!model.index(1, 0).data(Qt::ToolTipRole).toString().contains("<b>"));
    }

    void everyExampleOpensWithAllItsResults()
    {
        QVERIFY(!examples().empty());
        for (const Example& example : examples())
            for (const Result& result : evaluate(loadStudy(example.path)).cases)
                QVERIFY2(result.trace, qPrintable(example.path + ": " +
                                                  QString::fromStdString(result.scenario.name + ' ' + result.problem)));
    }

    void settingsPageIsUpToDate()
    {
        QVERIFY2(readFile("docs/settings.md", 1000000) == settingsMarkdown(),
                 "Run: build/bin/fedprint-cli settings --markdown > docs/settings.md");
    }
};

QTEST_MAIN(StudyTest)
#include "study_test.moc"
