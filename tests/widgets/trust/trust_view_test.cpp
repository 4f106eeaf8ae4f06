#include "models/base/files.h"
#include "models/document/study_document.h"
#include "models/trust/trust_tree_model.h"
#include "tests/support/trust_fixtures.h"
#include "widgets/charts/chart_view.h"
#include "widgets/trust/outcome_picker.h"
#include "widgets/trust/radar_page.h"
#include "widgets/trust/trust_view.h"

#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QJsonValue>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTimer>
#include <QTranslator>
#include <QTreeView>
#include <QUndoStack>

using namespace fedprint;
using namespace fedprint::testing;

class TrustViewTest : public QObject
{
    Q_OBJECT

    enum Page { Radar, Compare, TradeOffs, Importance, Sheet };

    std::unique_ptr<StudyDocument> m_document;
    std::unique_ptr<TrustView> m_view;

    template <typename Widget>
    Widget* find(const char* name) const
    {
        QCoreApplication::processEvents();
        return m_view->findChild<Widget*>(name);
    }

    QString labelText(const char* name) const { return find<QLabel>(name)->text(); }
    TrustTreeModel* model() const { return static_cast<TrustTreeModel*>(find<QTreeView>("trustTree")->model()); }
    RadarPlot radar() const { return std::get<RadarPlot>(find<ChartView>("trustRadar")->chart().plot); }

    void open(Page page) const { QTest::mouseClick(m_view->findChild<QButtonGroup*>()->button(page), Qt::LeftButton); }

    void clickRow(const char* id) const
    {
        auto* side = find<QTabWidget>("trustSide");
        QTest::mouseClick(side->tabBar(), Qt::LeftButton, {}, side->tabBar()->tabRect(1).center());
        auto* tree = find<QTreeView>("trustTree");
        const QModelIndex index = model()->indexOf(trustNode(id));
        tree->scrollTo(index);
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(index).center());
    }

    void enter(const char* field, const QString& text) const
    {
        auto* edit = find<QLineEdit>(field);
        edit->selectAll();
        QTest::keyClicks(edit, text);
        QTest::keyClick(edit, Qt::Key_Return);
    }

private Q_SLOTS:
    void init()
    {
        QLocale::setDefault(QLocale::c());
        Scenario documented = trustScenario("<b>Documented</b>");
        setValue(documented, "factsheet.overview", std::string("A trial"));
        Scenario clean = trustScenario("Clean");
        clean.colour = 1;
        setValue(clean, "clients.grid_g_per_kwh", 20.0);
        m_document = std::make_unique<StudyDocument>();
        m_document->reset(trustStudy({documented, clean}));
        m_view = std::make_unique<TrustView>(*m_document);
        m_view->resize(740, 520);
        m_view->show();
        QVERIFY(QTest::qWaitForWindowExposed(m_view.get()));
    }

    void cleanup() { m_view.reset(); }

    void aSpokeOpensItsNotionsAndANotionItsMetrics()
    {
        auto* chart = find<ChartView>("trustRadar");
        auto* tree = find<QTreeView>("trustTree");
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->positionOfSpoke(6).value());
        QVERIFY(tree->isExpanded(model()->indexOf(trustNode("sustainability"))));
        QCOMPARE(labelText("trustHeading"), "Sustainability");

        clickRow("carbon_intensity");
        QVERIFY(tree->isExpanded(model()->indexOf(trustNode("carbon_intensity"))));
        clickRow("carbon_intensity_clients");
        QVERIFY(labelText("trustHeading").endsWith("By design"));
        QVERIFY(labelText("trustReading").contains("400 g/kWh · 20 g/kWh"));
        QVERIFY(labelText("trustAdvice").contains("cleaner electricity"));
        QCOMPARE(m_view->size(), QSize(740, 520));
    }

    void aTranslatedHeadingFitsItsColumn()
    {
        struct Wordy : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char*, const char* source, const char*, int) const override
            {
                return qstrcmp(source, "Weight") == 0 ? QStringLiteral("Gewichtungsfaktor") : QString();
            }
        } wordy;
        QCoreApplication::installTranslator(&wordy);
        m_view->findChild<RadarPage*>()->requestRefresh();
        const auto* tree = find<QTreeView>("trustTree");
        QVERIFY(tree->columnWidth(TrustTreeModel::WeightColumn) >
                tree->fontMetrics().horizontalAdvance(QStringLiteral("Gewichtungsfaktor")));
    }

    void aWeightMovesEveryScenarioLiveAndUndoesAsOne()
    {
        clickRow("sustainability");
        const std::optional<double> before = model()->proposals().at(1).trust.overall;
        QTest::keyClick(find<QSlider>("trustSlider"), Qt::Key_Right);
        QTest::keyClick(find<QSlider>("trustSlider"), Qt::Key_Home);
        for (const Proposal& proposal : model()->proposals())
            QCOMPARE(proposal.trust.overall.value(),
                     withoutSustainability({.trust = proposal.trust, .config = proposal.config}).value());
        QVERIFY(model()->proposals().at(1).trust.overall != before);

        m_document->undoStack().undo();
        QCOMPARE(model()->proposals().at(1).trust.overall, before);
        QCOMPARE(find<QSlider>("trustSlider")->value(), 14);
    }

    void thePresetCountsTheExtrasAndResetKeepsIt()
    {
        clickRow("membership_auc");
        QTest::keyClick(find<QComboBox>("trustPreset"), Qt::Key_Down);
        QCOMPARE(find<QSlider>("trustSlider")->value(), 50);
        QTest::keyClick(find<QSlider>("trustSlider"), Qt::Key_End);
        QCOMPARE(find<QComboBox>("trustPreset")->currentIndex(), -1);
        QCOMPARE(find<QComboBox>("trustPreset")->placeholderText(), "Custom");
        QTest::mouseClick(find<QPushButton>("trustReset"), Qt::LeftButton);
        QCOMPARE(find<QSlider>("trustSlider")->value(), 50);
        QCOMPARE(m_document->study().scenarios[0].trust.declared.overview, "A trial");
    }

    void badBoundsGetAMessageAndChangeNothing()
    {
        clickRow("carbon_intensity_server");
        for (const char* bad : {"795", "-1", "much", "1e999"}) {
            enter("trustLower", bad);
            QVERIFY2(find<QLabel>("trustError")->isVisible(), bad);
            QCOMPARE(m_document->undoStack().count(), 0);
        }
        QLocale::setDefault(QLocale(QLocale::German));
        enter("trustLower", "10,5");
        QVERIFY(!find<QLabel>("trustError")->isVisible());
        QCOMPARE(valueOf(m_document->study().scenarios[1], "trust.lower.carbon_intensity_server"), Value(10.5));
    }

    void theOverlayFollowsThePickersAndOutlastsEdits()
    {
        m_document->duplicate(1);
        QCOMPARE(radar().outlines.size(), 3U);
        QTest::keyClick(m_view->findChild<RadarPage*>()->findChildren<OutcomePicker*>().at(2), Qt::Key_End);
        QCOMPARE(radar().outlines.size(), 2U);
        m_document->remove(0);
        m_document->remove(0);
        QCOMPARE(radar().outlines.size(), 1U);
        open(Compare);
        QVERIFY(find<ChartView>("trustLead")->chart().isEmpty());
        QVERIFY(!m_view->table());
    }

    void everyPageSaysWhyAScoreIsMissing()
    {
        m_document->setValue(0, "training.source", std::string("estimate"));
        m_document->setValue(1, "training.mode", std::string("centralised"));
        QVERIFY(labelText("robustnessMeaning").startsWith("No model has been tested"));
        QVERIFY(labelText("fairnessStep").contains("trained model"));
        const std::function<QString(const QAbstractItemModel&, const QModelIndex&)> textOf =
            [&textOf](const QAbstractItemModel& cells, const QModelIndex& parent) {
                QString text;
                for (int row = 0; row < cells.rowCount(parent); ++row) {
                    for (int column = 0; column < cells.columnCount(parent); ++column)
                        text += cells.index(row, column, parent).data().toString() + u'|';
                    text += textOf(cells, cells.index(row, 0, parent));
                }
                return text;
            };
        QString all;
        for (const Page page : {Radar, Compare, TradeOffs, Sheet}) {
            open(page);
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY(find<QTreeView>("trustCases")->model()->rowCount() > 0);
        for (const QTreeView* table : m_view->findChildren<QTreeView*>())
            all += textOf(*table->model(), {});
        QVERIFY(all.contains("|untested|") && all.contains("|no sites|") && !all.contains("n/a"));
    }

    void theHeadlineIsAboutTrust()
    {
        const std::unique_ptr<QWidget> headline(m_view->createHeadline());
        headline->show();
        QTRY_VERIFY(headline->findChild<QLabel*>("trustFinding")->text().startsWith("Clean ranks first on trust"));
        QVERIFY(headline->findChild<QLabel*>("trustEvidence")->text().contains("0.00 declared"));
    }

    void comparesTwoProposals()
    {
        open(Compare);
        QVERIFY(labelText("trustVerdict").startsWith("Clean wins"));
        QVERIFY(labelText("trustFindings").contains("makes <b>Documented</b> win"));
        QCOMPARE(find<QLabel>("trustFindings")->textFormat(), Qt::PlainText);
        QVERIFY(!labelText("trustWarnings").contains("emits"));
        m_document->setValue(1, "server.power_w", 1e6);
        m_document->setValue(1, "server.idle_power_w", 1e6);
        QVERIFY(labelText("trustWarnings").startsWith("Clean scores higher than <b>Documented</b>, but emits"));
        QCOMPARE(m_view->table().value().rows.size(), 17U);
    }

    void showsTradeOffsAndTheImportanceMap()
    {
        open(TradeOffs);
        const Plot& plot = find<ChartView>("trustTradeOffs")->chart().plot;
        QTRY_VERIFY(std::holds_alternative<ScatterPlot>(plot));
        QCOMPARE(std::get<ScatterPlot>(plot).points.size(), 2U);
        m_document->edit("Sweep", [](Study& study) {
            study.scenarios[0].sweep = {{"server.grid_g_per_kwh", {50.0, 700.0}}};
        });
        QTRY_VERIFY(std::holds_alternative<LinePlot>(plot));
        QCOMPARE(std::get<LinePlot>(plot).x.column, "server.grid_g_per_kwh");
        QTest::keyClick(find<QComboBox>("trustY"), Qt::Key_Down);
        QTRY_VERIFY(std::holds_alternative<ScatterPlot>(plot));
        QCOMPARE(std::get<ScatterPlot>(plot).y.column, "co2e_g");
        open(Importance);
        QCOMPARE(std::get<HeatMap>(find<ChartView>("trustImportance")->chart().plot).columns, 2);
    }

    void editsAndExportsTheFactSheet()
    {
        open(Sheet);
        QTest::keyClicks(find<QPlainTextEdit>("factsheet.purpose"), "Sort waste");
        QTest::keyClick(find<QCheckBox>("factsheet.monitoring"), Qt::Key_Space);
        QCOMPARE(find<QTreeView>("factSheet")->model()->index(0, 1).data(), "2 of 3");
        QCOMPARE(m_document->study().scenarios[1].trust.declared.purpose, "Sort waste");
        QVERIFY(m_document->study().scenarios[1].trust.declared.monitoring);

        const QTemporaryDir folder;
        QTimer answer;
        connect(&answer, &QTimer::timeout, [&folder] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("sheet.json"));
                static_cast<QDialog*>(dialog)->accept();
            }
        });
        answer.start(10);
        QTest::mouseClick(find<QPushButton>("exportFactSheet"), Qt::LeftButton);
        const QJsonDocument json = QJsonDocument::fromJson(readFile(folder.filePath("sheet.json"), 1 << 20));
        QCOMPARE(json["sheets"][0]["project"]["purpose"].toString(), "Sort waste");
    }
};

QTEST_MAIN(TrustViewTest)
#include "trust_view_test.moc"
