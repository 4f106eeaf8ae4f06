#include "simulation/base/table_reader.h"
#include "simulation/base/text.h"
#include "simulation/import/python_literal.h"
#include "simulation/import/readers.h"
#include "simulation/import/series.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace fedprint::importing
{
namespace
{

constexpr auto nowhere = std::string_view::npos;

/// Who evaluated, in order of preference.
enum class Evaluator { Server, Clients, Training };

struct SummaryHeading {
    std::string_view text;
    Evaluator evaluator = Evaluator::Server;
    std::string_view metric; ///< Set when what follows is one metric's values, without its name.
};

// A heading comes before any that it begins with.
constexpr std::array<SummaryHeading, 16> summaryHeadings{{
    {"losses_distributed", Evaluator::Clients, "loss"},
    {"losses_centralized", Evaluator::Server, "loss"},
    {"accuracies_distributed", Evaluator::Clients, "accuracy"},
    {"accuracies_centralized", Evaluator::Server, "accuracy"},
    {"metrics_distributed_fit", Evaluator::Training},
    {"metrics_distributed", Evaluator::Clients},
    {"metrics_centralized", Evaluator::Server},
    {"History (loss, distributed)", Evaluator::Clients, "loss"},
    {"History (loss, centralized)", Evaluator::Server, "loss"},
    {"History (metrics, distributed, fit)", Evaluator::Training},
    {"History (metrics, distributed, evaluate)", Evaluator::Clients},
    {"History (metrics, distributed)", Evaluator::Clients},
    {"History (metrics, centralized)", Evaluator::Server},
    {"ClientApp-side Train Metrics", Evaluator::Training},
    {"ClientApp-side Evaluate Metrics", Evaluator::Clients},
    {"ServerApp-side Evaluate Metrics", Evaluator::Server},
}};

std::string withoutColours(std::string_view line)
{
    std::string plain;
    for (std::size_t at = 0; at < line.size(); ++at) {
        // Copying from a terminal can lose the escape and leave the rest.
        const std::size_t open = line[at] == '\x1b' ? at + 1 : at;
        const std::size_t end =
            line.substr(open).starts_with('[') ? line.find_first_not_of("0123456789;", open + 1) : 0;
        if (end > open + 1 && end < line.size() && line[end] == 'm')
            at = end;
        else
            plain += line[at];
    }
    return plain;
}

/// What follows a leading `2025-06-01 12:00:00,123`, if there is one.
std::string_view withoutTimestamp(std::string_view line)
{
    constexpr std::size_t dateLength = 11;
    const std::string_view rest = line.substr(std::min(line.find_first_not_of(" \t[]:|-"), line.size()));
    if (rest.size() < dateLength + 5 || rest[4] != '-' || rest[7] != '-' || !parseNumber(rest.substr(0, 4)))
        return line;
    return rest.substr(std::min(rest.find_first_not_of("0123456789:.,Z+-]", dateLength), rest.size()));
}

/// What follows `INFO :`, `INFO time:`, `[time][flwr][INFO] -`, `INFO:flwr:` or `INFO flwr time | file:line |`.
std::string_view withoutPrefix(std::string_view line)
{
    constexpr std::size_t longestPrefix = 120;
    for (const std::string_view level : {"INFO", "DEBUG", "WARNING"}) {
        const std::size_t at = line.substr(0, longestPrefix).find(level);
        if (at == nowhere)
            continue;
        line.remove_prefix(at + level.size());
        if (const std::size_t source = line.substr(0, longestPrefix).find(".py:"); source != nowhere)
            line.remove_prefix(std::min(line.find_first_not_of("0123456789", source + 4), line.size()));
        else if (line.starts_with(":flwr:"))
            line.remove_prefix(6);
        line = withoutTimestamp(line);
        return trimmed(line.substr(std::min(line.find_first_not_of(" \t]:|-"), line.size())));
    }
    return trimmed(withoutTimestamp(line));
}

/// The messages alone, one to a line, without the clients' interjections or a notebook's echo of every line.
std::string flowerMessages(std::string_view text)
{
    std::string messages;
    std::string previous;
    for (const std::string& raw : split(text, '\n')) {
        const std::string line = withoutColours(raw);
        const std::string_view message = withoutPrefix(line);
        const bool fromWorker = line.find(" pid=") != std::string::npos || line.starts_with("(raylet)");
        if (message.empty() || fromWorker || message == previous)
            continue;
        previous = message;
        messages.append(message) += '\n';
    }
    return messages;
}

std::optional<double> takeNumber(std::string_view& text)
{
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    double value = 0;
    const auto length = static_cast<std::size_t>(std::from_chars(text.begin(), text.end(), value).ptr - text.begin());
    const std::optional<double> number = parseNumber(text.substr(0, length));
    text.remove_prefix(length);
    return number;
}

std::optional<double> numberAfter(std::string_view line, std::string_view marker)
{
    const std::size_t at = line.find(marker);
    if (at == nowhere)
        return std::nullopt;
    line.remove_prefix(at + marker.size());
    return takeNumber(line);
}

bool holdsAny(std::string_view text, std::initializer_list<std::string_view> markers)
{
    return std::ranges::any_of(markers, [text](std::string_view marker) { return text.find(marker) != nowhere; });
}

/// From a strategy's `ConfigRecord (train): {'epochs': 2}`, or a config that the app prints: `local-epochs = 2`.
std::optional<std::int64_t> localEpochsIn(std::string_view line)
{
    if (!holdsAny(line, {"local-epochs", "local_epochs", "ConfigRecord (train)"}))
        return std::nullopt;
    for (const std::string_view key : {"local-epochs", "local_epochs", "'epochs", "'num-epochs", "'num_epochs"}) {
        if (const std::size_t at = line.find(key); at != nowhere) {
            line.remove_prefix(std::min(line.find_first_not_of("'\":= ", at + key.size()), line.size()));
            const std::optional<std::int64_t> epochs = roundNumber(takeNumber(line));
            return epochs >= 1 && epochs <= 10'000 ? epochs : std::nullopt;
        }
    }
    return std::nullopt;
}

class FlowerReader
{
public:
    explicit FlowerReader(std::string_view messages) : m_rest(messages) {}

    std::vector<Series> read()
    {
        while (!m_rest.empty()) {
            const std::size_t before = m_rest.size();
            // Markers come early in a line; the limit keeps a line of many from being searched over and over.
            const std::string_view start = m_rest.substr(0, 300);
            const std::string_view line = start.substr(0, start.find('\n'));
            if (!readSummary(line))
                readProgress(line);
            if (m_rest.size() == before)
                m_rest.remove_prefix(std::min(m_rest.find('\n'), m_rest.size() - 1) + 1);
        }
        finishRun();
        if (m_runs == 1)
            std::ranges::for_each(m_finished, [](Series& series) { series.run.clear(); });
        return std::move(m_finished);
    }

    bool unfinished() const { return m_unfinished; }
    /// The text at which a summary could not be read on.
    const std::optional<std::string>& unreadable() const { return m_unreadable; }

private:
    struct Run {
        std::map<std::pair<Evaluator, std::string>, std::map<std::int64_t, double>> values;
        std::map<std::int64_t, int> cohorts; ///< How often each number of clients was sampled.
        double evaluators = 0;               ///< Sampled in all its rounds.
        std::array<bool, summaryHeadings.size()> summarised{};
        RunFacts facts;
        std::int64_t round = 0;
        Evaluator phase = Evaluator::Server;
    };

    /// Moves on to what follows the marker, if the line has it.
    bool skipPast(std::string_view line, std::string_view marker)
    {
        const std::size_t at = line.find(marker);
        if (at != nowhere)
            m_rest.remove_prefix(at + marker.size());
        return at != nowhere;
    }

    void add(Evaluator evaluator, std::string_view metric, std::optional<double> round, std::optional<double> value)
    {
        if (const auto number = roundNumber(round); number && value)
            m_run.values[{evaluator, std::string(metric)}][*number] = *value;
    }

    void addRecord(Evaluator evaluator, std::optional<double> round, const PythonValue& record)
    {
        for (std::size_t item = 0; item < record.keys.size(); ++item)
            add(evaluator, record.keys[item].text, round, record.items[item].measurement());
    }

    void addPairs(Evaluator evaluator, std::string_view metric, const PythonValue& pairs)
    {
        for (const PythonValue& pair : pairs.items) {
            if (pair.items.size() == 2)
                add(evaluator, metric, pair.items[0].number, pair.items[1].measurement());
        }
    }

    /// `round 1: 2.02` lines, which one release quotes as `('\tround 1: 2.02\n'`.
    void addLossLines(Evaluator evaluator)
    {
        for (;;) {
            std::string_view rest = m_rest.substr(std::min(m_rest.find_first_not_of(" \t\n('\"\\tn"), m_rest.size()));
            if (!rest.starts_with("round "))
                return;
            rest.remove_prefix(6);
            const std::optional<double> round = takeNumber(rest);
            rest.remove_prefix(rest.starts_with(':') ? 1 : 0);
            const std::string value = std::string(rest.substr(0, rest.find_first_of("\\\n"))) + ']';
            std::string_view literal = value;
            add(evaluator, "loss", round, takePythonValue(literal).measurement());
            m_rest = rest.substr(value.size() - 1);
        }
    }

    PythonValue takeSummary()
    {
        PythonValue value = takePythonValue(m_rest);
        if (!value.whole && !m_unreadable)
            m_unreadable = m_rest.substr(0, std::min<std::size_t>(m_rest.find('\n'), 40));
        return value;
    }

    bool readSummary(std::string_view line)
    {
        for (std::size_t index = 0; index < summaryHeadings.size(); ++index) {
            const SummaryHeading& heading = summaryHeadings[index];
            if (!skipPast(line, heading.text))
                continue;
            m_rest.remove_prefix(std::min(m_rest.find_first_not_of(": \n"), m_rest.size()));
            if (m_run.summarised[index])
                finishRun();
            m_run.summarised[index] = true;
            if (heading.metric.empty() && m_rest.starts_with('{')) {
                const PythonValue dict = takeSummary();
                for (std::size_t item = 0; item < dict.keys.size(); ++item) {
                    if (dict.items[item].keys.empty())
                        addPairs(heading.evaluator, dict.keys[item].text, dict.items[item]);
                    else
                        addRecord(heading.evaluator, dict.keys[item].number, dict.items[item]);
                }
            } else if (!heading.metric.empty() && m_rest.starts_with("[(")) {
                addPairs(heading.evaluator, heading.metric, takeSummary());
            } else if (!heading.metric.empty()) {
                addLossLines(heading.evaluator);
            }
            return true;
        }
        return false;
    }

    /// What is printed round by round, which is all that a run that was cut short has.
    void readProgress(std::string_view line)
    {
        readFacts(line);
        if (skipPast(line, "fit progress:")) {
            const PythonValue tuple = takePythonValue(m_rest);
            if (tuple.items.size() >= 3) {
                add(Evaluator::Server, "loss", tuple.items[0].number, tuple.items[1].measurement());
                addRecord(Evaluator::Server, tuple.items[0].number, tuple.items[2]);
            }
        } else if (skipPast(line, "initial parameters (loss, other metrics):")) {
            add(Evaluator::Server, "loss", 0, takePythonValue(m_rest).measurement());
            m_rest.remove_prefix(m_rest.starts_with(',') ? 1 : 0);
            addRecord(Evaluator::Server, 0, takePythonValue(m_rest));
        } else if (skipPast(line, "Initial global evaluation results:")) {
            addRecord(Evaluator::Server, 0, takePythonValue(m_rest));
        } else if (skipPast(line, "Aggregated MetricRecord:")) {
            addRecord(m_run.phase, static_cast<double>(m_run.round), takePythonValue(m_rest));
        } else if (m_run.phase == Evaluator::Server && skipPast(line, "> MetricRecord:")) {
            addRecord(Evaluator::Server, static_cast<double>(m_run.round), takePythonValue(m_rest));
        }
    }

    void readFacts(std::string_view line)
    {
        const auto has = [line](std::string_view marker) { return line.find(marker) != nowhere; };
        const bool starts = has("Starting Flower s") || has("Starting Flower ServerApp") || has("[INIT]") ||
                            has("Initializing global parameters") ||
                            (line.starts_with("Starting ") && line.ends_with(" strategy:"));
        if (starts && !m_run.values.empty())
            finishRun();
        RunFacts& facts = m_run.facts;

        for (const std::string_view marker : {"[ROUND", "fit_round"})
            m_run.round = roundNumber(numberAfter(line, marker)).value_or(m_run.round);
        if (has("_train:") || has("configure_fit") || has("fit_round"))
            m_run.phase = Evaluator::Training;
        else if (has("_evaluate:") || has("evaluate_round"))
            m_run.phase = Evaluator::Clients;
        else if (has("Global evaluation"))
            m_run.phase = Evaluator::Server;

        const auto sampled = roundNumber(numberAfter(line, "ampled "));
        const auto available = roundNumber(numberAfter(line, "(out of "));
        if (sampled && available && *sampled > 0 && *sampled <= *available) {
            facts.clients = std::max(facts.clients.value_or(0), *available);
            if (m_run.phase == Evaluator::Training)
                ++m_run.cohorts[*sampled];
            else if (m_run.phase == Evaluator::Clients)
                m_run.evaluators += static_cast<double>(*sampled);
        }
        if (const auto epochs = localEpochsIn(line); epochs && (!facts.localEpochs || m_run.values.empty()))
            facts.localEpochs = epochs;
        if (has("FL finished in") || has("Run finished") || has("Strategy execution finished in")) {
            if (const auto seconds = numberAfter(line, " in "); seconds && *seconds > 0)
                facts.seconds = seconds;
            facts.rounds = roundNumber(numberAfter(line, "Run finished"));
        }
        if (const auto megabytes = numberAfter(line, "ArrayRecord ("); megabytes && *megabytes > 0 && *megabytes < 1e7)
            facts.parameters = static_cast<double>(static_cast<std::int64_t>(*megabytes * 1024 * 1024 / 4));
    }

    void finishRun()
    {
        Run run = std::exchange(m_run, {});
        if (run.values.empty())
            return;
        ++m_runs;
        m_unfinished = m_unfinished || std::ranges::count(run.summarised, true) == 0;
        // A log that was cut short has begun a round that it did not finish.
        if (std::ranges::count(run.summarised, true) == 0)
            run.round = std::max<std::int64_t>(run.round - 1, 0);
        run.facts.statesRoundZero = true;
        for (const auto& entry : run.values)
            run.round = std::max(run.round, entry.second.rbegin()->first);
        run.facts.rounds = std::max(run.round, run.facts.rounds.value_or(0));
        int commonest = 0;
        double sampledRounds = 0;
        for (const auto& [cohort, times] : run.cohorts) {
            sampledRounds += times;
            if (times >= commonest)
                run.facts.clientsPerRound = cohort;
            commonest = std::max(commonest, times);
        }
        if (sampledRounds > 0)
            run.facts.evaluators = run.evaluators / sampledRounds;
        constexpr std::array origins{"centralized", "distributed", "distributed fit"};
        for (auto& [key, values] : run.values) {
            const auto& [evaluator, metric] = key;
            m_finished.push_back({.run = "run " + std::to_string(m_runs),
                                  .origin = origins[static_cast<std::size_t>(evaluator)],
                                  .metric = metric,
                                  .kind = metricKind(metric),
                                  .training = (evaluator == Evaluator::Training) || namesTraining(metric),
                                  .zeroIsUntrained = true,
                                  .values = std::move(values),
                                  .facts = run.facts});
        }
    }

    std::string_view m_rest;
    Run m_run;
    std::vector<Series> m_finished;
    int m_runs = 0;
    bool m_unfinished = false;
    std::optional<std::string> m_unreadable;
};

} // namespace

bool isFlowerLog(std::string_view text)
{
    return holdsAny(text, {"app_fit: ", "History (loss, ", "History (metrics, ", "fit progress: (",
                           "-side Evaluate Metrics", "Aggregated MetricRecord", "Starting Flower ", "strategy sampled ",
                           "losses_distributed [", "metrics_centralized {", "metrics_distributed {"});
}

void readFlowerLog(std::string_view text, const ImportOptions& options, Imported& into)
{
    into.reading.format = Text::tr("Flower log");
    const std::string messages = flowerMessages(text);
    FlowerReader reader(messages);
    std::vector<Series> series = reader.read();
    const std::string lower = lowered(text);
    const bool simulated =
        holdsAny(lower, {"flower simulation", "flower vce", "simulation engine", "simulation runtime",
                         "virtual client engine", "clientappactor", "defaultactor", "launch_and_fit", "(raylet",
                         "local ray instance", "local-simulation", "flwr-simulation"});
    const bool deployed =
        holdsAny(lower, {"flower ece", "grpc server running", "starting flower server,", "deployment engine",
                         "deployment runtime", "fleet.pullmessages", "fleet.pulltaskins", "fleet.createnode"});
    for (Series& one : series) {
        one.facts.simulated = simulated;
        one.facts.deployed = deployed && !simulated;
    }
    settleMetrics(series, options, into);
    assembleCurves(std::move(series), options, into);
    if (const std::optional<std::string>& rest = reader.unreadable()) {
        into.warnings.push_back(
            fill(Text::tr("A summary in this log is cut short, or cannot be read past \"%1\"."), decodedText(*rest)));
    }
    if (reader.unfinished())
        into.warnings.push_back(Text::tr("A run in this log has no closing summary; its rounds so far were read."));
}

} // namespace fedprint::importing
