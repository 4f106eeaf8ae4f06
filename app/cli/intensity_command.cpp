#include "app/cli/study_target.h"
#include "models/base/table.h"
#include "models/services/grid_service.h"
#include "models/services/token_store.h"
#include "simulation/base/error.h"
#include "simulation/base/platform.h"
#include "simulation/base/text.h"
#include "simulation/import/calibration.h"

#include <QEventLoop>

namespace fedprint
{
namespace
{

/// Calls `start` with a context and a callback, and returns what the callback is given.
template <typename Answer, typename Start>
Answer awaited(Start start)
{
    QEventLoop loop;
    Answer result;
    start(&loop, [&](const Answer& answer) {
        result = answer;
        loop.quit();
    });
    loop.exec();
    return result;
}

/// Never from an argument, which other users and the shell's history would see.
QString tokenFromInput()
{
    const std::string line =
        platform::readSecretLine([] { tell(Text::tr("Paste the token and press Enter. It is not shown.")); });
    if (trimmed(line).empty())
        throw InputError(Text::tr("Standard input holds no token."));
    return QString::fromStdString(line).trimmed();
}

QString tokenFor(const QCommandLineParser& parser)
{
    if (parser.isSet("token-stdin"))
        return tokenFromInput();
    const auto stored = awaited<StoredToken>(loadToken);
    if (!stored.keychainProblem.isEmpty())
        throw InputError(fill(Text::tr("%1 Give the token with --token-stdin."), stored.keychainProblem.toStdString()));
    if (stored.token.isEmpty())
        throw InputError(Text::tr(
            "No token is stored, or the keychain is locked. Run fedprint-cli token store, or give --token-stdin."));
    return stored.token;
}

void declareIntensity(QCommandLineParser& parser)
{
    parser.addPositionalArgument("ZONE",
                                 Cli::tr("An Electricity Maps zone such as DE, or uk for the keyless service."));
    parser.addOptions({
        {"day", Cli::tr("The last 24 hours, hour by hour, instead of the latest reading.")},
        {"token-stdin", Cli::tr("Read the token from standard input, and do not store it.")},
        {"timeout", Cli::tr("How long to wait for the service."), "SECONDS", "15"},
    });
    declareTargetOptions(parser);
}

int runIntensity(const QCommandLineParser& parser)
{
    std::optional<StudyTarget> target = targetFrom(parser);
    GridQuestion question{.zone = parser.positionalArguments().front(),
                          .wholeDay = parser.isSet("day"),
                          .timeoutMs = 1000 * wholeOption(parser, "timeout", 1, 600)};
    if (question.zone.toLower() == "uk")
        question.service = GridService::UnitedKingdom;
    else
        question.token = tokenFor(parser);

    const auto answer = awaited<GridAnswer>([&](QObject* context, auto done) { askGrid(question, context, done); });
    if (answer.unreachable)
        throw std::runtime_error(answer.problem.toStdString());
    if (!answer.intensity)
        throw InputError(answer.problem.toStdString());
    const LiveIntensity& live = *answer.intensity;
    if (target) {
        Scenario& scenario = target->study.scenarios[target->scenario];
        setIntensity(scenario, target->site, live.gPerKwh, live.byHour, live.source);
        applySetOptions(scenario, parser);
    }
    const bool saved = !target || saveTarget(*target);
    Table table{.columns = {"hour_utc", "grid_g_per_kwh", "source"}};
    for (std::size_t hour = 0; hour < live.byHour.size(); ++hour)
        table.rows.push_back({static_cast<double>(hour), live.byHour[hour], live.source});
    if (live.byHour.empty())
        table.rows.push_back({std::monostate(), live.gPerKwh, live.source});
    print(table);
    return saved ? ExitDone : ExitFailure;
}

void declareToken(QCommandLineParser& parser)
{
    parser.addPositionalArgument("ACTION", Cli::tr("store reads the token from standard input."),
                                 "store|forget|status");
}

int runToken(const QCommandLineParser& parser)
{
    const QString action = parser.positionalArguments().front();
    StoredToken stored;
    if (action == "store") {
        const QString token = tokenFromInput();
        stored = awaited<StoredToken>([&](QObject* context, auto done) { saveToken(token, context, done); });
    } else if (action == "forget" || action == "status") {
        stored = awaited<StoredToken>(action == "forget" ? forgetToken : loadToken);
    } else {
        throw InputError(Text::tr("token: the action must be store, forget or status."));
    }
    if (!stored.keychainProblem.isEmpty()) {
        throw std::runtime_error(
            fill(Text::tr("%1 Nothing is stored; use intensity --token-stdin."), stored.keychainProblem.toStdString()));
    }
    tell(stored.token.isEmpty() ? Text::tr("The keychain holds no token, or is locked.")
                                : Text::tr("The keychain holds a token."));
    return ExitDone;
}

} // namespace

Command intensityCommand()
{
    return {.name = "intensity",
            .summary = Cli::tr("Fetch a grid's live carbon intensity over the network."),
            .declare = declareIntensity,
            .run = runIntensity,
            .fewestArguments = 1,
            .mostArguments = 1};
}

Command tokenCommand()
{
    return {.name = "token",
            .summary = Cli::tr("Keep the Electricity Maps token in the system's keychain."),
            .declare = declareToken,
            .run = runToken,
            .fewestArguments = 1,
            .mostArguments = 1};
}

} // namespace fedprint
