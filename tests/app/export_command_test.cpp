#include "tests/support/cli.h"
#include "tests/support/exported_files.h"

#include <QImage>
#include <QTemporaryDir>
#include <QTest>

using namespace fedprint;

class ExportCommandTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachChartIsDrawnWithoutADisplay()
    {
        for (const char* chart : {"tradeoff", "radar", "footprint", "learning", "data"}) {
            const QString path = m_folder.filePath(QString(chart) + ".png");
            const CliRun run = runCli(QString("export example:basics --chart %1 --width 640 -o %2").arg(chart, path));
            QVERIFY2(run.status == 0, qPrintable(run.err));
            QCOMPARE(QImage(path).size(), QSize(640, 360));
            QVERIFY2(!QImage(path).allGray(), chart);
        }
    }

    void aChartsDataAreTheResults()
    {
        const QString study = "--set training.source=estimate --set estimate.accuracy=0.8 --sweep training.rounds=5,10 "
                              "--sweep server.pue=1,2 --sweep clients.location=FR,PL";
        const auto results = runCli("run " + study).rows();
        const auto cells = runCli("export --chart heatmap --measure co2e --across server.pue --lines training.rounds "
                                  "--at clients.location=PL " +
                                  study)
                               .rows();
        QCOMPARE(cells.size(), 4);
        for (qsizetype cell = 0; cell < 4; ++cell)
            for (const char* column : {"co2e_g", "server.pue", "training.rounds"})
                QCOMPARE(cells[cell][column], results.value(2 * cell + 1)[column]);
    }

    void theReportNeedsAPdfName()
    {
        const QString path = m_folder.filePath("report.pdf");
        QCOMPARE(runCli("report example:basics --title Paper7 --author Finance --date 2031-02-03 -o " + path).status,
                 0);
        const QString text = pdfTextIn(path);
        for (const char* words :
             {"Centralised", "Skewed data", "South Africa", "Fashion-MNIST", "Paper7", "Finance", "2031-02-03"})
            QVERIFY2(text.contains(words), words);
        QVERIFY(text.contains("The working") && text.contains("Page 1 of"));
        QCOMPARE(runCli("report example:basics").status, 2);
        QCOMPARE(runCli("report example:basics -o " + m_folder.filePath("report.png")).status, 2);
    }

    void badInputIsNamed()
    {
        for (const auto& [arguments, named] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"--chart pie", "--chart"},
                 {"-o chart.gif", "chart.gif"},
                 {"-o /no/such/folder/chart.png", "/no/such/folder"},
                 {"--width 5", "--width"},
                 {"--size poster", "--size"},
                 {"--show Nobody", "Nobody"},
                 {"--at server.pue=2", "server.pue"},
                 {"--chart sweep", "no sweep"}}) {
            const CliRun run = runCli(QString("export example:basics ") + arguments);
            QVERIFY2(run.status == 2 && run.err.contains(named) && run.out.isEmpty(), qPrintable(arguments + run.err));
        }
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(ExportCommandTest)
#include "export_command_test.moc"
