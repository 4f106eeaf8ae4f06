#include "models/base/application.h"
#include "models/document/study_document.h"
#include "simulation/base/platform.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/preferences.h"
#include "widgets/start/start_page.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    fedprint::platform::guardStandardStreams();
    QApplication application(argc, argv);
    fedprint::setUpApplication();
    fedprint::applyStoredLanguage();
    fedprint::applyStoredTheme();
    QApplication::setDesktopFileName("fedprint");

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("STUDY", QApplication::translate("main", "A .fedprint file, or example:NAME."),
                                 "[STUDY]");
    parser.process(application);
    const QString named = parser.positionalArguments().value(0);
    const QString path = named.isEmpty() ? fedprint::studyToResume() : named;

    fedprint::StudyDocument document;
    fedprint::MainWindow window(document);
    // A file may fail to open, and the message about that needs a window behind it.
    const bool shipped = path == fedprint::openingExample;
    if (shipped)
        window.open(path);
    window.show();
    if (!shipped && !window.open(path) && named.isEmpty())
        window.open(fedprint::openingExample);
    return QApplication::exec();
}
