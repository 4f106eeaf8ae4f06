#include "app/cli/command.h"
#include "models/base/application.h"
#include "models/base/files.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"
#include "widgets/style/theme.h"

#include <QApplication>

#include <memory>

namespace fedprint
{
namespace
{

QString usageText()
{
    QString text = Cli::tr("Usage: fedprint-cli COMMAND [options]") + "\n\n";
    for (const Command& command : commands())
        text += QStringLiteral("  %1 %2\n").arg(command.name.leftJustified(11), command.summary);
    return text + '\n' + Cli::tr("fedprint-cli COMMAND --help lists a command's options.") + '\n';
}

int execute(const Command& command, QStringList arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    const QCommandLineOption help({"h", "help"}, Cli::tr("Show this help."));
    parser.addOption(help);
    command.declare(parser);
    arguments.removeAt(1);
    if (!parser.parse(arguments))
        throw InputError(parser.errorText().toStdString());
    if (parser.isSet(help)) {
        print(parser.helpText().replace(arguments.front(), "fedprint-cli " + command.name).toUtf8());
        return ExitDone;
    }
    const QStringList given = parser.positionalArguments();
    if (given.size() < command.fewestArguments)
        throw InputError(
            Cli::tr("%1: an argument is missing. See fedprint-cli %1 --help.").arg(command.name).toStdString());
    if (given.size() > command.mostArguments)
        throw InputError(
            Cli::tr("%1: unexpected argument \"%2\".").arg(command.name, given[command.mostArguments]).toStdString());
    return command.run(parser);
}

std::unique_ptr<QCoreApplication> createApplication(int& argc, char** argv, bool draws)
{
    if (!draws)
        return std::make_unique<QCoreApplication>(argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt warns of a missing XDG_RUNTIME_DIR, which is usual on a server and harmless here.
    qputenv("QT_LOGGING_RULES", "qt.core.qstandardpaths=false;default.warning=false");
    auto application = std::make_unique<QApplication>(argc, argv);
    applyTheme(Theme::Light);
    return application;
}

int dispatch(int argc, char** argv)
{
    const std::string name = argc > 1 ? argv[1] : "";
    if (name == "--version" || name == "-v") {
        print(QByteArray::fromStdString(fill("Fedprint %1\n", version())));
        return ExitDone;
    }
    if (name == "--help" || name == "-h" || name == "help") {
        print(usageText().toUtf8());
        return ExitDone;
    }
    std::vector<std::string> names;
    for (const Command& command : commands()) {
        names.push_back(command.name.toStdString());
        if (names.back() != name)
            continue;
        const auto application = createApplication(argc, argv, command.draws);
        setUpApplication();
        // Scripts read these messages, so the system's language does not change them.
        if (const QString language = qEnvironmentVariable("FEDPRINT_LANGUAGE"); !language.isEmpty())
            installLanguage(language);
        return execute(command, QCoreApplication::arguments());
    }
    if (name.empty())
        throw InputError(usageText().trimmed().toStdString());
    throw InputError(fill(Text::tr("%1: there is no such command. There are: %2."), name, joined(names)));
}

} // namespace
} // namespace fedprint

int main(int argc, char** argv)
{
    fedprint::platform::guardStandardStreams();
    try {
        return fedprint::dispatch(argc, argv);
    } catch (const fedprint::DiskError& error) {
        fedprint::tell(error.what());
        return fedprint::ExitFailure;
    } catch (const fedprint::InputError& error) {
        fedprint::tell(error.what());
        return fedprint::ExitBadInput;
    } catch (const std::exception& error) {
        fedprint::tell(fedprint::problemText(error).toStdString());
        return fedprint::ExitFailure;
    }
}
