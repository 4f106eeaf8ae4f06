#include "models/charts/chart_table.h"
#include "simulation/base/error.h"
#include "tests/support/exported_files.h"
#include "tests/support/sample_charts.h"
#include "tests/support/window_driver.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/chart_view.h"
#include "widgets/style/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace fedprint;

class ChartViewTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        applyTheme(Theme::Light);
        m_view = std::make_unique<ChartView>();
        m_view->resize(740, 480);
        m_view->show();
    }

    void cleanup() { m_view.reset(); }

    void aClickPicksItsItem()
    {
        const QMap<QString, Chart> charts = samples::everyKind();
        for (const char* kind : {"scatter", "lines", "stacked", "grouped", "tornado", "radar", "heat"}) {
            m_view->setChart(charts[kind]);
            QSignalSpy clicked(m_view.get(), &ChartView::itemClicked);
            QTest::mouseClick(m_view.get(), Qt::LeftButton, {}, at(1));
            QVERIFY2(clicked.size() == 1 && clicked[0][0] == 1, kind);
            QTest::mouseClick(m_view.get(), Qt::LeftButton, {}, {3, 3});
            QCOMPARE(clicked.size(), 1);
        }
    }

    void anUnavailableSpokeSaysSo()
    {
        m_view->setChart(samples::radar());
        QSignalSpy clicked(m_view.get(), &ChartView::spokeClicked);
        const QPoint label = m_view->positionOfSpoke(3).value_or(QPoint());
        QTest::mouseMove(m_view->windowHandle(), label);
        QVERIFY(m_view->details().contains("Federated: not available"));
        QTest::mouseClick(m_view.get(), Qt::LeftButton, {}, label);
        QCOMPARE(clicked.at(0).at(0), 3);
    }

    void hoverSnapsToANearPoint()
    {
        m_view->setChart(samples::scatter(6));
        QTest::mouseMove(m_view->windowHandle(), at(4) + QPoint(8, 8));
        QVERIFY2(m_view->details().startsWith("Jetson, 5 epochs 4\nAccuracy: "), qPrintable(m_view->details()));
        m_view->setChart(samples::scatter(2)); // The hovered point goes while the pointer stays.
        m_view->repaint();
        QVERIFY(!m_view->details().contains("Jetson"));
    }

    void theKeyboardReachesEveryPoint()
    {
        m_view->setChart(samples::scatter(6));
        QSignalSpy clicked(m_view.get(), &ChartView::itemClicked);
        for (int step = 0; step < 6; ++step) {
            QTest::keyClick(m_view.get(), Qt::Key_Right);
            QTest::keyClick(m_view.get(), Qt::Key_Return);
            QVERIFY(step == 0 || at(clicked[step][0].toInt()).x() > at(clicked[step - 1][0].toInt()).x());
        }
        QCOMPARE(m_view->accessibleDescription(), m_view->details());
    }

    void aDraggedBoxZoomsUntilReset()
    {
        m_view->setChart(samples::scatter(6));
        const QPoint before = at(2);
        QTest::mousePress(m_view->windowHandle(), Qt::LeftButton, {}, before - QPoint(25, 25));
        QTest::mouseMove(m_view->windowHandle(), before + QPoint(25, 25));
        QTest::mouseRelease(m_view->windowHandle(), Qt::LeftButton, {}, before + QPoint(25, 25));
        QVERIFY(m_view->positionOf(2) && !m_view->positionOf(1));
        m_view->setChart(samples::scatter(6));
        QVERIFY(!m_view->positionOf(1));
        clickButton(*m_view, "Reset Zoom");
        QCOMPARE(at(2), before);
        for (int step = 0; step < 60; ++step)
            QTest::keyClick(m_view.get(), Qt::Key_Plus);
        QVERIFY(!m_view->positionOf(1));
        QTest::keyClick(m_view.get(), Qt::Key_0);
        QCOMPARE(at(2), before);
    }

    void thirtyLabelsDoNotCollide()
    {
        for (unsigned seed = 1; seed <= 12; ++seed) {
            m_view->setChart({});
            m_view->setChart(seed == 12 ? samples::lines(24) : samples::scatter(30, seed));
            const std::vector<QRectF> boxes = m_view->labelBoxes();
            QCOMPARE(boxes.size(), seed == 12 ? 24U : 30U);
            for (std::size_t one = 0; one < boxes.size(); ++one) {
                QVERIFY(QRectF(m_view->rect()).contains(boxes[one]));
                for (std::size_t other = 0; other < one; ++other)
                    QVERIFY(!boxes[one].adjusted(0, 0.01, 0, -0.01).intersects(boxes[other]));
            }
        }
    }

    void oddValuesAndTinySizesStillDraw()
    {
        Chart chart = samples::scatter(6);
        auto& plot = std::get<ScatterPlot>(chart.plot);
        plot.x.logarithmic = true;
        plot.points[0].x = 0;
        plot.points[1].y = NAN;
        plot.points[2].x = INFINITY;
        m_view->setChart(chart);
        QVERIFY(m_view->positionOf(0) && m_view->positionOf(3) && !m_view->positionOf(1) && !m_view->positionOf(2));
        exportChart(chart, m_folder.filePath("odd.svg"));
        QVERIFY(svgTextIn(m_folder.filePath("odd.svg")).contains("cannot show zero"));

        QList<Chart> charts = samples::everyKind().values();
        for (const Plot& empty :
             std::initializer_list<Plot>{ScatterPlot(), LinePlot(), BarPlot(), RadarPlot(), HeatMap()})
            charts << Chart{.plot = empty};
        for (const Chart& one : charts)
            for (const QSize size : {QSize(1, 1), QSize(150, 140), QSize(900, 130)}) {
                m_view->resize(size);
                m_view->setChart(one);
                QTest::keyClick(m_view.get(), Qt::Key_Right);
                QCOMPARE(m_view->grab().size(), size);
            }
    }

    void anEmptyStateOffersItsAction()
    {
        m_view->setChart({.plot = EmptyState{"Nothing yet.", "Run"}});
        QSignalSpy triggered(m_view.get(), &ChartView::emptyActionTriggered);
        clickButton(*m_view, "Run");
        QCOMPARE(triggered.size(), 1);
        QVERIFY(!m_view->exportAction()->isEnabled());
    }

    void everyKindExportsInEveryFormat()
    {
        struct Content {
            QStringList words;
            QColor colour;
        };
        const Content bars{{"Hospitals in five countries 3", "Training", "Network"}, partColour(1)};
        const Content points{{"Centralised 1", "Accuracy"}, scenarioStyle(4).colour};
        const QMap<QString, Content> contents{
            {"scatter", points},
            {"scatter30", {{"Accuracy"}}},
            {"crowd", {{"Accuracy"}}},
            {"lines", {{"Scenario 0", "Scenario 3", "Round", "Target 85%"}, scenarioStyle(3).colour}},
            {"stacked", bars},
            {"grouped", bars},
            {"tornado", bars},
            {"radar", {{"Federated", "Centralised", "Privacy", "Sustainability"}, scenarioStyle(1).colour}},
            {"heat", {{"Participation", "Clients", "83"}, rampColour(1)}}};
        const QMap<QString, Chart> charts = samples::everyKind();
        for (const QString& kind : charts.keys()) {
            for (const char* name : {"chart.PNG", "chart.svg", "chart.pdf", "chart.csv"})
                exportChart(charts[kind], m_folder.filePath(name), {ExportSize::Slide, 1600});
            const QString pdf = m_folder.filePath("chart.pdf");
            const Content content = contents.value(kind);
            for (const QString& text : {svgTextIn(m_folder.filePath("chart.svg")), pdfTextIn(pdf)})
                for (const QString& words : content.words + QStringList{"62% less", "Made-up figures", "seed 1"})
                    QVERIFY2(text.contains(words), qPrintable(kind + " lacks " + words + " in " + text));
            QVERIFY(bytesIn(pdf).contains("/MediaBox [0 0 960") && !bytesIn(pdf).contains("/Subtype /Image"));

            // The PNG and the PDF, which Poppler draws, must be the same picture.
            const QImage image(m_folder.filePath("chart.PNG"));
            const QImage page = pdfPageIn(pdf, 1600);
            QCOMPARE(image.size(), QSize(1600, 900));
            QVERIFY2(pictureDifference(image, page) < 0.25,
                     qPrintable(kind + ' ' + QString::number(pictureDifference(image, page))));
            if (content.colour.isValid())
                QVERIFY2(pixelsOf(image, content.colour) > 50 && pixelsOf(page, content.colour) > 50 &&
                             bytesIn(m_folder.filePath("chart.svg")).contains(content.colour.name().toUtf8()),
                         qPrintable(kind));
            QCOMPARE(bytesIn(m_folder.filePath("chart.csv")).count('\n'), std::ssize(tableOf(charts[kind]).rows) + 1);
        }
        QVERIFY(pictureDifference(chartImage(samples::lines(4), {}), chartImage(samples::lines(1), {})) > 0.25);
    }

    void namesAreNeverMarkup()
    {
        const QString name = "<b>R&D</b><img/src=x>";
        Chart chart = samples::lines(1);
        auto& plot = std::get<LinePlot>(chart.plot);
        chart.title = plot.lines[0].name = plot.x.title = name;
        plot.x.categories = {"a", name};
        exportChart(chart, m_folder.filePath("markup.svg"));
        QVERIFY(svgTextIn(m_folder.filePath("markup.svg")).count(name) >= 3);
    }

    void anExportIgnoresTheWindow()
    {
        m_view->setChart(samples::scatter(6));
        m_view->copyAction()->trigger();
        const QImage first = QApplication::clipboard()->image();
        QVERIFY(pixelsOf(first, scenarioStyle(4).colour) > 50);
        applyTheme(Theme::Dark);
        m_view->resize(300, 700);
        m_view->setSelection({2});
        QTest::keyClick(m_view.get(), Qt::Key_Plus);
        QTRY_VERIFY(m_view->grab().toImage().pixelColor(1, 1).lightness() < 64);
        m_view->copyAction()->trigger();
        QCOMPARE(QApplication::clipboard()->image(), first);
    }

    void linksFollowTheTheme()
    {
        QLabel label("<a href='notes'>All notes</a>");
        label.setTextFormat(Qt::RichText);
        setHeading(&label, 4);
        label.show();
        for (const Theme theme : {Theme::Light, Theme::Dark, Theme::Light}) {
            applyTheme(theme);
            QVERIFY(pixelsOf(label.grab().toImage(), QApplication::palette().color(QPalette::Link)) > 50);
        }
    }

    void aFailedExportNamesTheFileAndKeepsTheOldOne()
    {
        const Chart chart = samples::scatter(6);
        const QString path = m_folder.filePath("kept.png");
        exportChart(chart, path, {ExportSize::Column});
        const QByteArray kept = bytesIn(path);
        QVERIFY_THROWS_EXCEPTION(InputError, exportChart(chart, path, {.pixelWidth = mostPixelWidth + 1}));
        QVERIFY_THROWS_EXCEPTION(InputError, exportChart({}, path));
        QCOMPARE(bytesIn(path), kept);
        QVERIFY(QDir(m_folder.path()).mkdir("folder.pdf"));
        for (const char* name : {"chart.gif", "missing/chart.svg", "folder.pdf"}) {
            try {
                exportChart(chart, m_folder.filePath(name));
                QFAIL(name);
            } catch (const InputError& error) {
                QVERIFY(QString(error.what()).contains(name));
            }
        }
    }

    void theDialogSavesTheSizeChosen()
    {
        m_view->setChart(samples::radar());
        m_view->exportAction()->trigger();
        shownChild<QComboBox>(*m_view, "size")->setCurrentText("Paper, one column");
        answerFileDialog(m_folder.filePath("dialog"));
        clickButton(*m_view, "Save…");
        QTRY_COMPARE(QImage(m_folder.filePath("dialog.png")).size(), QSize(1050, 825));
    }

private:
    QPoint at(int id) { return m_view->positionOf(id).value_or(QPoint(-1, -1)); }

    std::unique_ptr<ChartView> m_view;
    QTemporaryDir m_folder;
};

QTEST_MAIN(ChartViewTest)
#include "chart_view_test.moc"
