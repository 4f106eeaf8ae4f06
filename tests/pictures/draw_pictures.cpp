// Follows the tutorial in a real window and saves the manual's pictures. Run it in docs/.

#include "models/base/application.h"
#include "models/base/files.h"
#include "models/document/study_document.h"
#include "models/report/report.h"
#include "tests/support/exported_files.h"
#include "tests/support/window_driver.h"
#include "widgets/report/report_pdf.h"
#include "widgets/shell/main_window.h"
#include "widgets/start/guided_setup.h"
#include "widgets/start/start_page.h"
#include "widgets/style/theme.h"

#include <QClipboard>
#include <QProcess>
#include <QTemporaryDir>

namespace
{

using namespace fedprint;

void save(const QImage& picture, const QString& name)
{
    const QString path = "images/" + name + ".png";
    if (!picture.save(path) ||
        QProcess::execute("pngquant", {"--force", "--nofs", "--strip", "--ext", ".png", path}) != 0)
        qFatal("%s was not written", qPrintable(path));
}

void saveWindow(QWidget& window, const QString& name)
{
    constexpr int backgroundWorkMilliseconds = 4000;
    QTest::qWait(backgroundWorkMilliseconds);
    save(window.grab().toImage(), name);
}

void describeHospitals(GuidedSetup& setup)
{
    const QString tutorial = QString::fromUtf8(readFile("tutorial.md", 100000));
    QGuiApplication::clipboard()->setText(tutorial.section("```csv\n", 1).section("```", 0, 0));
    setup.resize(1256, 706); // The offscreen platform's screen is too small for it.
    typeInto(setup, "network.sample_kb", "1000");
    clickButton(setup, "Next");
    clickButton(setup, "Paste a Table");
    saveWindow(setup, "setup-sites");
    while (!setup.findChild<QWidget*>("network.new_data_share")->isVisible())
        clickButton(setup, "Next");
    typeInto(setup, "network.new_data_share", "5");
    for (const auto* steps = shownChild<QTabBar>(setup, "steps"); steps->currentIndex() + 1 < steps->count();)
        clickButton(setup, "Next");
    clickButton(setup, "Show the Answer");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    setUpApplication();
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    applyTheme(Theme::Light);
    StudyDocument document;
    MainWindow window(document);
    window.open(openingExample);
    window.setWindowState(Qt::WindowNoState);
    window.resize(1366, 768);
    window.show();
    saveWindow(window, "overview");

    whenDialogOpens<GuidedSetup>(describeHospitals);
    window.findChild<QAction*>("guidedSetup")->trigger();
    showView(&window, "decide");
    saveWindow(window, "decide");

    const QTemporaryDir folder;
    const Study& study = document.study();
    writeReport(reportOf({document.sharedResults(), QString::fromStdString(study.title),
                          QString::fromStdString(study.description), document.selectedOutcome()}),
                folder.filePath("report.pdf"));
    save(pdfPageIn(folder.filePath("report.pdf"), 1100), "report");
}
