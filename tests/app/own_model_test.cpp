#include "models/base/application.h"
#include "models/base/files.h"
#include "models/document/study_document.h"
#include "tests/support/cli.h"
#include "tests/support/export_file.h"
#include "tests/support/stripe_images.h"
#include "tests/support/window_driver.h"
#include "widgets/shell/main_window.h"

#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QSettings>
#include <QTemporaryDir>
#include <QUndoStack>

using namespace fedprint;
using fixtures::ExportFile;

/// A user's own model, from its file to results, in the command line and the window.
class OwnModelTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 200000;

    QTemporaryDir m_folder;
    QString m_model;
    QString m_stripes;

    QString runOf(const QString& model, const QString& dataset = {}) const
    {
        return "run --set training.rounds=3 --set training.clients=6 --set training.model=" + model +
               " --set training.dataset=" + (dataset.isEmpty() ? m_stripes : dataset) + ' ';
    }

    static QMap<QString, QString> rowOf(const QString& arguments)
    {
        const CliRun run = runCli(arguments);
        if (run.status != 0)
            qWarning("%s", qPrintable(run.err));
        return run.rows().value(0);
    }

    static QString shownTexts(const QWidget& window)
    {
        QCoreApplication::processEvents();
        QStringList texts;
        for (const QLabel* label : window.findChildren<QLabel*>())
            if (label->isVisible())
                texts << label->text();
        return texts.join('\n');
    }

    static void dropOn(QWidget* widget, const QString& file)
    {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(file)});
        QDragEnterEvent enter(widget->rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(widget, &enter);
        QDropEvent drop(widget->rect().center(), Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(widget, &drop);
        QCoreApplication::processEvents();
    }

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
        setUpApplication();
        QSettings().clear();
        m_model = ExportFile::imageClassifier().save(m_folder.filePath("net.pt2"));
        m_stripes = QString::fromStdString(fixtures::saveStripes(m_folder.filePath("stripes"), 1200, 200));
    }

    void itsFactsAreThoseWorkedByHand()
    {
        const auto all = rowOf("model " + m_model);
        QCOMPARE(all["parameters"].toInt(), 257 * 16 + 17 * 4);
        QCOMPARE(all["forward_flops"].toInt(), 2 * (4096 + 64));
        // The first layer needs no gradient by its input.
        QCOMPARE(all["training_flops"].toInt(), 2 * (2 * 4096 + 3 * 64));
        QCOMPARE(all["activations"].toInt(), 20);
        QCOMPARE(all["layers"].toInt(), 2);

        const auto frozen =
            rowOf("model " + ExportFile::imageClassifier(4, true).save(m_folder.filePath("frozen.pt2")));
        QCOMPARE(frozen["parameters"], all["parameters"]);
        QCOMPARE(frozen["trained_parameters"].toInt(), 68);
        QCOMPARE(frozen["training_flops"].toInt(), 2 * (4096 + 2 * 64));
        QCOMPARE(frozen["frozen_bytes"].toInt(), 4 * 257 * 16);
    }

    void itLearnsUnderEveryStrategy()
    {
        const CliRun run = runCli(runOf(m_model) + "--sweep training.strategy=fedavg,fedavg_all,fedprox,fedadam,"
                                                   "scaffold,median,trimmed_mean,krum --set training.participation=1");
        QVERIFY2(run.rows().size() == 8, qPrintable(run.err));
        for (const auto& row : run.rows())
            QVERIFY2(row["accuracy"].toDouble() > 0.6, run.out);
    }

    void dropoutRepeatsWithAnyWorkersAndFromACheckpoint_data()
    {
        QTest::addColumn<QString>("settings");
        QTest::newRow("probed") << "--set training.probing=always ";
        QTest::newRow("private") << "--set training.differential_privacy=true --set training.secure_aggregation=true ";
        QTest::newRow("personal") << "--set training.personalisation=true ";
        QTest::newRow("head") << "--set training.fine_tune=head ";
        QTest::newRow("centralised") << "--set training.mode=centralised ";
    }

    void dropoutRepeatsWithAnyWorkersAndFromACheckpoint()
    {
        QFETCH(const QString, settings);
        const QString run = runOf(m_model) + settings;
        const CliRun alone = runCli(run + "--no-cache --workers 1");
        QVERIFY2(alone.status == 0, qPrintable(alone.err));
        QCOMPARE(runCli(run + "--set training.rounds=2").status, 0);
        QCOMPARE(runCli(run + "--workers 3").out, alone.out);
    }

    void itLearnsFromLeafText()
    {
        nlohmann::json users;
        for (int sample = 0; sample < 600; ++sample) {
            nlohmann::json& user = users[std::to_string(sample % 6)];
            const int mood = sample / 6 % 2;
            user["x"].push_back(
                {"1", "a date", "NO_QUERY", "someone", mood == 1 ? "What a fine day" : "what a sad day"});
            user["y"].push_back(mood);
        }
        const QString tweets =
            fixtures::saveFile(m_folder.filePath("tweets/all.json"),
                               QByteArray::fromStdString(nlohmann::json{{"user_data", users}}.dump()));
        const QString model = ExportFile::tokenClassifier(5, 100, 2).save(m_folder.filePath("text.pt2"));
        QCOMPARE(rowOf(runOf(model, tweets) +
                       "--set training.partition=natural --set training.learning_rate=0.2")["accuracy"],
                 "1");
    }

    void aBadFileIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const ExportFile good = ExportFile::imageClassifier();
        const auto edited = [&good](const char* from, const char* to) {
            return fixtures::zipOf(good.entries(from, to));
        };
        QTest::newRow("empty") << QByteArray() << "torch.export.save";
        QTest::newRow("cut short") << fixtures::zipOf(good.entries()).chopped(200) << "damaged";
        QTest::newRow("torch.save") << fixtures::zipOf({{"net/data.pkl", "x"}}) << "torch.export.export";
        QTest::newRow("older layout") << edited("model_weights_config.json", "model.pt") << "older archive layout";
        QTest::newRow("later schema") << edited(R"("major":8)", R"("major":9)") << "version 9";
        QTest::newRow("opens a file") << edited("aten.relu", "aten.from_file")
                                      << "node relu uses torch.ops.aten.from_file";
        QTest::newRow("unknown input") << edited(R"({"name":"flat"}},"name":"input")",
                                                 R"({"name":"?"}},"name":"input")")
                                       << "node hidden";
        QTest::newRow("weights missing") << fixtures::zipOf(good.entries().mid(1)) << "hidden.weight";
        QTest::newRow("pickled") << edited(R"("use_pickle":false)", R"("use_pickle":true)") << "can only be estimated";
        QTest::newRow("other classes") << fixtures::zipOf(ExportFile::imageClassifier(7).entries())
                                       << "7 outputs, and the dataset has 4";
        QTest::newRow("other input") << fixtures::zipOf(ExportFile::tokenClassifier(5, 9, 4).entries())
                                     << "reads 5 tokens";
    }

    void aBadFileIsRefusedWithItsCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const CliRun run = runCli(runOf(fixtures::saveFile(m_folder.filePath("bad.pt2"), bytes)));
        QCOMPARE(run.status, 2);
        QVERIFY2(run.err.contains("training.model") && run.err.contains(cause), qPrintable(run.err));
    }

    void aStudyOpensWithoutItsModelAndNoticesAnother()
    {
        const QString model = ExportFile::imageClassifier().save(m_folder.filePath("moved/net.pt2"));
        const QString study = m_folder.filePath("moved/study.fedprint");
        const CliRun first =
            runCli(runOf(model) +
                   "--set estimate.samples_per_client=200 --sweep training.source=simulate,estimate --save " + study);
        QVERIFY2(first.status == 0, qPrintable(first.err));
        QVERIFY(QFile::remove(model));
        QCOMPARE(runCli("run " + study).out, first.out);

        ExportFile::imageClassifier(4, true).save(model);
        const CliRun other = runCli("run " + study);
        for (const int row : {0, 1})
            QVERIFY(other.rows().value(row)["co2e_network_g"].toDouble() <
                    0.9 * first.rows()[row]["co2e_network_g"].toDouble());
    }

    void shardsOfASweepEqualALocalRun()
    {
        const QString study = m_folder.filePath("sweep.fedprint");
        const CliRun whole = runCli(runOf(m_model) + "--sweep training.seed=1,2 --save " + study);
        const CliRun second = runCli(runOf(m_model) + "--sweep training.seed=1,2 --no-cache --shard 2/2");
        QVERIFY2(second.rows().size() == 1, qPrintable(second.err));
        const auto own = second.rows()[0];
        QCOMPARE(own["accuracy"], whole.rows().value(own["seed"].toInt() - 1)["accuracy"]);
    }

    void theSavedModelIsTheFinalOne()
    {
        const QString file = m_folder.filePath("trained.safetensors");
        const auto trained = rowOf(runOf(m_model) + "--save-model " + file);
        const auto reloaded =
            rowOf(runOf(m_model) + "--set training.learning_rate=1e-12 --set training.weights=" + file);
        QVERIFY(trained["accuracy"].toDouble() > 0.6);
        QCOMPARE(reloaded["accuracy"], trained["accuracy"]);

        const CliRun estimate = runCli("run --set training.source=estimate --save-model " + file);
        QCOMPARE(estimate.status, 2);
        QVERIFY(readFile(file, 1 << 20).contains("hidden.weight"));
    }

    void figuresThatContradictTheModelAreFlagged()
    {
        const QString estimate = "run --table findings --set training.source=estimate --sweep clients.location=FR,PL ";
        QVERIFY(runCli(estimate + "--set estimate.parameters=67M").out.contains("contradict its model"));
        QVERIFY(!runCli(estimate + "--set estimate.parameters=23.5M --set training.model=resnet50")
                     .out.contains("contradict"));
    }

    void aDroppedModelTrainsAndIsSavedFromTheWindow()
    {
        StudyDocument document;
        MainWindow window(document);
        window.resize(1366, 740);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        clickButton(window, "Federation");
        typeInto(window, "training.dataset", m_stripes);
        dropOn(shownChild(window, "training.model"), m_model);
        QCOMPARE(document.selectedScenario().training.model, m_model.toStdString());
        QVERIFY2(shownTexts(window).contains("4.18k parameters"), qPrintable(shownTexts(window)));

        QTest::mouseClick(shownChild(window, "runAll"), Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(document.results().cases.at(0).status, Status::Ok, patience);
        const QString file = m_folder.filePath("window.safetensors");
        answerFileDialog(file);
        window.findChild<QAction*>("saveModel")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(shownTexts(window).contains("The model was saved"), patience);
        QVERIFY(readFile(file, 1 << 20).contains("scores.bias"));

        typeInto(window, "training.model", "Llama");
        QCOMPARE(document.selectedScenario().training.source, Source::Estimate);
        QVERIFY(shownTexts(window).contains("is now an estimate"));
        document.undoStack().undo();
        QCOMPARE(document.selectedScenario().training.source, Source::Simulate);
        QCOMPARE(document.selectedScenario().training.model, m_model.toStdString());
    }
};

QTEST_MAIN(OwnModelTest)
#include "own_model_test.moc"
