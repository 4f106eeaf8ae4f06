#include "models/base/application.h"
#include "models/document/study_document.h"
#include "widgets/shell/main_window.h"
#include "widgets/shell/preferences.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    fedprint::guardStandardStreams();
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
    const QString path = parser.positionalArguments().value(0);

    fedprint::StudyDocument document;
    fedprint::MainWindow window(document);
    if (path.isEmpty())
        window.open("example:basics");
    window.show();
    if (!path.isEmpty())
        window.open(path);
    return QApplication::exec();
}
