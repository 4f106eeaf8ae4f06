#include "models/charts/learning_chart.h"
#include "models/charts/sweep_charts.h"
#include "models/document/study_document.h"
#include "models/registry/chart_registry.h"
#include "models/report/overview.h"
#include "models/report/report.h"
#include "models/study/assignments.h"
#include "models/study/study_file.h"
#include "simulation/analysis/reporting.h"
#include "simulation/base/error.h"
#include "simulation/base/user_text.h"
#include "tests/support/exported_files.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/chart_view.h"
#include "widgets/presentation/presentation.h"
#include "widgets/report/export_plan.h"
#include "widgets/report/report_pdf.h"
#include "widgets/shell/features.h"
#include "widgets/shell/main_window.h"
#include "widgets/style/theme.h"

#include <QLabel>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextLayout>
#include <QUndoStack>

using namespace fedprint;

class BoardroomTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        QSettings().clear();
        applyTheme(Theme::Light);
        m_document = std::make_unique<StudyDocument>();
        m_document->reset(loadStudy("example:basics"));
        m_document->select(1);
        m_window = std::make_unique<MainWindow>(*m_document);
        m_window->show();
    }

    void cleanup()
    {
        m_window.reset();
        m_document.reset();
    }

    void keysWalkThroughTheSlides()
    {
        const QPointer<Presentation> slides = present();
        QVERIFY(slides->isFullScreen());
        QCOMPARE(shownChild<QLabel>(*slides, "verdict")->text(), findingOf(m_document->results(), 1).sentence);
        QTest::keyClick(slides, Qt::Key_Down);
        QTRY_COMPARE(shownChild<QLabel>(*slides, "verdict")->text(), findingOf(m_document->results(), 2).sentence);
        QTest::keyClick(slides, Qt::Key_Right);
        const ChartView* view = shownChild<ChartView>(*slides);
        QVERIFY(std::holds_alternative<ScatterPlot>(view->chart().plot));
        QTest::keyClick(slides, Qt::Key_PageDown);
        QTRY_VERIFY(std::holds_alternative<BarPlot>(view->chart().plot));
        QTest::keyClick(slides, Qt::Key_End);
        QTRY_VERIFY(std::holds_alternative<RadarPlot>(view->chart().plot));
        QTest::keyClick(slides, Qt::Key_Escape);
        QTRY_VERIFY(!slides);
    }

    void aWhatIfLeavesAMarkerAndCanBeRestored()
    {
        Presentation* slides = present();
        QTest::keyClick(slides, Qt::Key_Right);
        const ChartView* view = shownChild<ChartView>(*slides);
        const auto plot = [view] { return std::get<ScatterPlot>(view->chart().plot); };
        const double before = plot().points.at(1).x;
        typeInto(*slides, "clients.1.grid_g_per_kwh", "20");
        QTRY_VERIFY(plot().points.at(1).x < before);
        QCOMPARE(plot().previous.at(1).x, before);
        QVERIFY(shownChild<QLabel>(*slides, "change")->text().contains(formatMass(before)));
        clickButton(*slides, "Restore");
        QTRY_COMPARE(plot().points.at(1).x, before);
    }

    void aControlForAllClientsDoesNotShowOneGroupsValue()
    {
        m_document->enter("clients.2.location", std::string("PL"));
        Presentation* slides = present();
        const auto* place = shownChild<QLineEdit>(*slides, "clients.location");
        QCOMPARE(place->text(), "");
        QCOMPARE(place->placeholderText(), "Various");
        typeInto(*slides, "clients.location", "France");
        QTRY_COMPARE(place->text(), "France");
        QCOMPARE(m_document->selectedScenario().deployment.clients.back().location, "FR");
    }

    void noNoteOnTheRadarIsCutShort()
    {
        showView(m_window.get(), "trust");
        const QStringList notes = shownChild<ChartView>(*m_window, "trustRadar")->chart().notes;
        QCOMPARE(shownChild<QLabel>(*m_window, "trustNotes")->text(), notes.join(' '));
    }

    void restoringLeavesNoBaselinePastTheEnd()
    {
        const std::size_t last = m_document->study().scenarios.size() - 1;
        m_document->setBaseline(last);
        m_document->remove(last);
        Presentation* slides = present();
        m_document->undoStack().undo();
        clickButton(*slides, "Restore");
        QCOMPARE(m_document->study().scenarios.size(), last);
        QVERIFY(!m_document->study().baseline);
    }

    void pinsAreRememberedAndNeverTrain()
    {
        Presentation* slides = present();
        auto* menu = shownChild(*slides, "pin")->findChild<QMenu*>();
        Q_EMIT menu->aboutToShow();
        QVERIFY(!menu->findChild<QAction*>("pin:training.rounds"));
        menu->findChild<QAction*>("pin:clients.hardware")->trigger();
        delete slides;
        QVERIFY(present()->findChild<QLineEdit*>("clients.1.hardware"));
    }

    void theFirstPageStandsAloneAndTheWorkingAddsUp()
    {
        const Report report = reportOf({m_document->sharedResults(), "Question?", {}, 1});
        QCOMPARE(std::get<ReportText>(report.blocks[2]).text, recommendationOf(m_document->results(), 1));
        QCOMPARE(std::get<ReportText>(report.blocks[3]).text, findingOf(m_document->results(), 1).text());
        QCOMPARE(std::get<ReportTable>(report.blocks[4]).rows.at(1),
                 optionTableOf(m_document->results(), 1).rows.at(1).cells);
        const auto isChart = [](const ReportBlock& block) { return std::holds_alternative<ReportChart>(block); };
        QVERIFY(std::get<ReportChart>(*std::ranges::find_if(report.blocks, isChart)).beside);
        int workings = 0;
        for (const ReportBlock& block : report.blocks)
            if (const auto* table = std::get_if<ReportTable>(&block); table && table->endsInTotal) {
                double sum = 0;
                for (const QStringList& row : table->rows)
                    sum += QLocale().toDouble(row.last());
                QVERIFY(std::abs(sum / QLocale().toDouble(table->rows.back().last()) - 2) < 0.01);
                ++workings;
            }
        QCOMPARE(workings, std::ssize(m_document->study().scenarios));
        QVERIFY_THROWS_EXCEPTION(InputError, reportOf({std::make_shared<const Results>(evaluate(newStudy()))}));
    }

    void onlyAFairAndClearLeaderIsRecommended()
    {
        const auto adviceOn = [this](const std::vector<std::string>& sets) {
            estimateTwo({"clients.location=PL", "server.location=PL"}, sets);
            return recommendationOf(m_document->results(), 1);
        };
        QVERIFY(adviceOn({"clients.location=SE", "server.location=SE"}).startsWith("To emit least, choose Second."));
        QVERIFY(adviceOn({"training.rounds=100"}).startsWith("To emit least, choose First."));
        QVERIFY(adviceOn({}).contains("does not settle"));
        QVERIFY(adviceOn({"training.model=mlp"}).startsWith("No option is recommended"));
    }

    void theReportStatesWhatWasTypedAndWhatIsADefault()
    {
        estimateTwo({"training.model=resnet18", "training.dataset=imagenet", "estimate.parameters=25.6e6",
                     "estimate.flops_per_sample=24.6e9", "estimate.samples_per_client=2000",
                     "trust.weight.privacy=0.9"},
                    {"scale.runs_per_year=12"});
        const Report report = reportOf({m_document->sharedResults()});
        QStringList rows;
        for (const ReportBlock& block : report.blocks)
            if (const auto* table = std::get_if<ReportTable>(&block))
                for (const QStringList& row : table->rows)
                    rows << row.join('|');
        QVERIFY(rows.filter("ResNet-18").isEmpty() && rows.filter("ImageNet").isEmpty());
        QVERIFY(!report.footer.contains("ImageNet"));
        for (const ReportBlock& block : report.blocks)
            if (const auto* text = std::get_if<ReportText>(&block))
                QVERIFY2(!text->text.contains(QRegularExpression("[a-z]\\.[a-z]+_")), qPrintable(text->text));
        for (const char* pattern : {"^Model.*25.6 million", "1 \\(default\\)\\|First", "^Trust weights.*Privacy 0.9",
                                    "^Work per sample.*\\|entered", "PUE\\)?\\|Server.*default"})
            QVERIFY2(!rows.filter(QRegularExpression(pattern)).isEmpty(), pattern);
    }

    void everyTotalInAChartOrTableHasItsPeriod()
    {
        m_document->edit("Sweep", [](Study& study) {
            study.scenarios[1].sweep = {{"server.pue", {1.0, 2.0}}};
            for (Scenario& scenario : study.scenarios)
                scenario.deployment.scale.runsPerYear = 12;
        });
        const Results& results = m_document->results();
        QList<Chart> charts{learningChart(results, {.againstEmissions = true})};
        for (const SweepMeasure measure : {SweepMeasure::Emissions, SweepMeasure::CarbonCost}) {
            SweepOptions options;
            options.measure = measure;
            options.outcome = 1;
            charts << sweepChart(results, options);
        }
        for (const char* name : {"tradeoff", "footprint", "sites", "tornado", "savings"})
            charts << buildChart(name, results, {.outcome = 1});
        const auto titleOfMass = [](const auto& plot) {
            if constexpr (requires { plot.axis; })
                return plot.axis.title;
            else if constexpr (requires { plot.x; })
                return (plot.x.quantity == Quantity::Mass ? plot.x : plot.y).title;
            else
                return QString();
        };
        for (const Chart& chart : charts)
            QVERIFY2(std::visit(titleOfMass, chart.plot).contains("a year"), qPrintable(chart.title));

        showView(m_window.get(), "table");
        const QAbstractItemModel* table = shownChild<QTableView>(*m_window)->model();
        QTRY_VERIFY(table->columnCount() > 0);
        QStringList headings;
        for (int column = 0; column < table->columnCount(); ++column)
            headings << table->headerData(column, Qt::Horizontal).toString().simplified().section(" (", 0, 0);
        for (const char* heading : {"CO₂e a year", "Energy a year", "Cost a year", "Uploaded a year", "Time a run"})
            QVERIFY2(headings.contains(heading), heading);
    }

    void aReportNamesCountriesInItsLanguage()
    {
        estimateTwo({"clients.1.location=PL", "clients.2.location=SE"}, {"training.rounds=20"});
        const QLocale usual;
        QLocale::setDefault(QLocale("de_DE"));
        const Report report = reportOf({m_document->sharedResults()});
        QLocale::setDefault(usual);
        QString cells;
        for (const ReportBlock& block : report.blocks)
            if (const auto* table = std::get_if<ReportTable>(&block))
                for (const QStringList& row : table->rows)
                    cells += row.join(' ');
        QVERIFY(cells.contains("Polen") && !cells.contains("Poland"));
    }

    /// Whatever the length of the content, the last page is not left nearly empty, and each row is printed once.
    void aReportsLastPageIsWellUsed()
    {
        const QString path = m_folder.filePath("rows.pdf");
        for (const int rows : {135, 145, 155, 165, 175}) {
            ReportTable table{{{"Row"}}};
            for (int row = 0; row < rows; ++row)
                table.rows.push_back({QStringLiteral("row%1.").arg(row)});
            writeReport({.title = "Rows", .blocks = {table}}, path);
            const QStringList pages = QString(popplerOutput("pdftotext", {"-raw", path, "-"})).split('\f');
            QCOMPARE(pages.join(' ').count("row"), rows);
            QVERIFY(pages[pages.size() - 2].count("row") > 0.4 * static_cast<double>(pages.front().count("row")));
        }
    }

    void oneActionWritesTheReport()
    {
        const QString path = m_folder.filePath("board.pdf");
        whenDialogOpens<QFileDialog>([path](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("reportTitle")->setText("Board paper");
            QTest::keyClicks(dialog.findChild<QLineEdit*>("reportAuthor"), "Research office");
            answerFileDialog(path);
        });
        QVERIFY(answerTo("exportReport").contains(path));
        QVERIFY(!bytesIn(path).contains("/Subtype /Image"));
        // Every paragraph and table cell must reach the page whole. Blanks are ignored: lines may break anywhere.
        const auto squeezed = [](QString text) { return text.remove(QRegularExpression("[^A-Za-z0-9.():×]")); };
        const QString printed = squeezed(pdfTextIn(path));
        const Study& study = m_document->study();
        const Report report =
            reportOf({m_document->sharedResults(), "Board paper", QString::fromStdString(study.description),
                      m_document->selectedOutcome(), "Research office"});
        QStringList expected{findingOf(m_document->results(), 1).text(), "Page 4 of", "Inputs and their sources"};
        for (const ReportBlock& block : report.blocks) {
            if (const auto* text = std::get_if<ReportText>(&block))
                expected << text->text;
            if (const auto* chart = std::get_if<ReportChart>(&block))
                expected << chart->chart.title;
            if (const auto* table = std::get_if<ReportTable>(&block))
                for (const QStringList& row : table->rows)
                    expected << row;
        }
        for (const QString& text : expected)
            QVERIFY2(printed.contains(squeezed(text)), qPrintable(text));
        QVERIFY(pixelsOf(pdfPageIn(path, 1600), scenarioStyle(0, true).colour) > 50);
    }

    void everythingGoesToANewFolder()
    {
        QVERIFY(QDir(m_folder.path()).mkdir("fedprint-export"));
        answerFileDialog(m_folder.path());
        QVERIFY(answerTo("exportEverything").contains("fedprint-export-2"));
        const QDir folder(m_folder.filePath("fedprint-export-2"));
        const Scenario& scenario = m_document->selectedScenario();
        for (const QString& text :
             {pdfTextIn(folder.filePath("report.pdf")), pdfTextIn(folder.filePath("footprint.pdf")),
              svgTextIn(folder.filePath("radar.svg")), QString(bytesIn(folder.filePath("tradeoff.csv"))),
              QString(bytesIn(folder.filePath("table-results.csv")))})
            QVERIFY2(text.contains(QString::fromStdString(scenario.name)), qPrintable(text));
        QVERIFY(pixelsOf(QImage(folder.filePath("tradeoff.png")), scenarioStyle(0, true).colour) > 50);
    }

    void noNameMakesAnExportMalformed()
    {
        const QString controls = QString(QChar::Null) + "\x01\x0b\x1b\x7f\u0085\u009f\u2028\uffff";
        nameEverything("Evil" + controls + "<a>&\"]]>" + arabic + QChar(0x202e));
        const ExportPlan plan =
            planEverything({m_document->sharedResults(), QString::fromStdString(m_document->study().title), {}, 1}, {});
        QVERIFY(plan.leftOut.isEmpty());
        const auto isClean = [&controls](const QString& text) {
            return !text.isEmpty() && std::ranges::none_of(controls, [&](QChar one) { return text.contains(one); });
        };
        QSet<QString> namedIn;
        for (const PlannedExport& file : plan.files) {
            const QString path = m_folder.filePath(file.fileName);
            const QString suffix = QFileInfo(path).suffix();
            if (suffix == "png")
                continue;
            file.write(path);
            const QString text = suffix == "svg"   ? svgTextIn(path)
                                 : suffix == "pdf" ? pdfTextIn(path)
                                                   : QString::fromUtf8(QByteArrayView(bytesIn(path)));
            QVERIFY2(isClean(text), qPrintable(file.fileName));
            QVERIFY2(suffix != "csv" || !text.contains(QChar(0x2068)), qPrintable(file.fileName));
            if (text.contains("Evil"))
                namedIn << suffix;
        }
        QCOMPARE(namedIn, (QSet<QString>{"svg", "pdf", "csv"}));
        const QString card = QString::fromStdString(modelCardBlock(m_document->results().cases.back()));
        QVERIFY2(isClean(card) && card.contains("<a>&\\\"]]>") && card.count('\n') == 6, qPrintable(card));
    }

    void rightToLeftNamesAreIsolatedInEverySentence()
    {
        nameEverything(arabic);
        const Results& results = m_document->results();
        QStringList texts;
        for (const NamedChart& named : namedCharts()) {
            const Chart chart = named.build(results, {.outcome = 1});
            texts << chart.title << chart.subtitle << chart.footer << chart.notes;
        }
        for (const ReportBlock& block : reportOf({m_document->sharedResults(), {}, {}, 1}).blocks) {
            if (const auto* text = std::get_if<ReportText>(&block))
                texts << text->text;
            if (const auto* table = std::get_if<ReportTable>(&block))
                for (const QStringList& row : table->rows)
                    texts << row;
        }
        for (QAction* view : m_window->findChild<QTabWidget*>("views")->actions()) {
            view->trigger();
            QTest::qWait(50);
            for (const QLabel* label : m_window->findChildren<QLabel*>())
                if (label->isVisible())
                    texts << label->text();
        }
        QVERIFY(texts.filter(arabic).size() > 20);
        const QRegularExpression isolate("\\x{2068}[^\\x{2068}\\x{2069}]*\\x{2069}");
        for (const QString& text : texts) {
            QString outside = text;
            while (outside.contains(isolate))
                outside.remove(isolate);
            QVERIFY2(text == arabic || !outside.contains(arabic), qPrintable(text));
        }
    }

    void noNameReordersTheWordsAfterIt()
    {
        const QString stray(QChar(0x2069));
        for (const QString& name : {arabic, stray + arabic, arabic + '\n' + arabic, QString("a") + QChar(0x202e),
                                    QString("a") + QChar(0x2067)}) {
            const QString sentence = QString::fromStdString(isolated(name.toStdString())) + ": 62% less";
            QTextLayout layout(sentence);
            layout.beginLayout();
            const QTextLine line = layout.createLine();
            layout.endLayout();
            const int colon = static_cast<int>(sentence.indexOf(':'));
            for (int at = colon + 1; at < sentence.size(); ++at)
                QVERIFY2(line.cursorToX(at) < line.cursorToX(at + 1) && line.cursorToX(at) > line.cursorToX(2),
                         qPrintable(sentence));
        }
        QCOMPARE(isolated("Zürich"), "Zürich");
    }

private:
    const QString arabic = "مستشفى";

    /// Gives the study and every scenario, site, device and place the same name.
    void nameEverything(const QString& text)
    {
        m_document->edit("Rename", [name = text.toStdString()](Study& study) {
            study.title = name;
            for (Scenario& scenario : study.scenarios) {
                scenario.name = scenario.deployment.server.name = name;
                for (Site& site : scenario.deployment.clients)
                    site.name = name;
                const auto rename = [&name](auto& entries) {
                    for (auto& entry : entries) {
                        auto figures = *entry.second;
                        figures.name = name;
                        entry.second = std::make_shared<decltype(figures)>(figures);
                    }
                };
                rename(scenario.figures.hardware);
                rename(scenario.figures.locations);
            }
        });
    }

    /// Two estimates, of which the first is the baseline.
    void estimateTwo(const std::vector<std::string>& shared, const std::vector<std::string>& ofSecond)
    {
        m_document->reset(newStudy());
        m_document->edit("Estimate", [&](Study& study) {
            applyAssignments(study.scenarios[0], {"training.source=estimate", "name=First"});
            applyAssignments(study.scenarios[0], shared);
        });
        m_document->duplicate(0);
        m_document->edit("Vary", [&](Study& study) {
            study.scenarios[1].name = "Second";
            applyAssignments(study.scenarios[1], ofSecond);
        });
        m_document->setBaseline(0);
    }

    Presentation* present()
    {
        m_window->findChild<QAction*>("present")->trigger();
        auto* slides = shownChild<Presentation>(*m_window);
        if (!QTest::qWaitForWindowActive(slides))
            qFatal("The presentation did not become active");
        return slides;
    }

    /// Triggers the action and returns what the message at its end says.
    QString answerTo(const QString& action)
    {
        m_window->findChild<QAction*>(action)->trigger();
        if (!QTest::qWaitFor([this] { return m_window->findChild<QMessageBox*>() != nullptr; }, 120000))
            return {};
        return m_window->findChild<QMessageBox*>()->text();
    }

    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<MainWindow> m_window;
    QTemporaryDir m_folder;
};

QTEST_MAIN(BoardroomTest)
#include "boardroom_test.moc"
