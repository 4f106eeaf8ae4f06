#include "simulation/trace/trace_json.h"

#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/model_facts_json.h"
#include "simulation/scenario/settings_json.h"
#include "simulation/trace/model_facts.h"

#include <array>
#include <nlohmann/json.hpp>

namespace fedprint
{
namespace
{

using TraceJson = nlohmann::ordered_json;

constexpr std::array otherSteeringFigures{std::pair("grams_per_idle_second", &GroupSteering::gramsPerIdleSecond),
                                          std::pair("grams_per_byte_down", &GroupSteering::gramsPerByteDown),
                                          std::pair("grams_per_byte_up", &GroupSteering::gramsPerByteUp),
                                          std::pair("overhead_seconds", &GroupSteering::overheadSeconds)};

constexpr std::array<std::string_view, 3> endingIds{"complete", "diverged", "stopped"};
constexpr std::array<std::string_view, 2> betterIds{"higher", "lower"};
constexpr std::array<std::string_view, 3> scaleIds{"percent", "fraction", "open"};

void requireInTrace(bool sound, std::string_view field)
{
    if (!sound)
        throw InputError(fill(Text::tr("the trace's \"%1\" is damaged."), field));
}

double amountFrom(const TraceJson& json, std::string_view field, double most = 1e30)
{
    requireInTrace(json.is_number() && json.get<double>() >= 0 && json.get<double>() <= most, field);
    return json.get<double>();
}

double amountAt(const TraceJson& json, const char* field, double most = 1e30)
{
    requireInTrace(json.contains(field), field);
    return amountFrom(json[field], field, most);
}

std::optional<double> optionalAmountAt(const TraceJson& json, const char* field, double most = Interval().max)
{
    return json.contains(field) ? std::optional(amountAt(json, field, most)) : std::nullopt;
}

const TraceJson& listAt(const TraceJson& json, const char* field)
{
    requireInTrace(json.contains(field) && json[field].is_array(), field);
    return json[field];
}

const TraceJson& optionalListAt(const TraceJson& json, const char* field)
{
    static const TraceJson none = TraceJson::array();
    return json.contains(field) ? listAt(json, field) : none;
}

void putIfFinite(TraceJson& json, const char* field, std::optional<double> value)
{
    if (value && std::isfinite(*value))
        json[field] = *value;
}

Scores scoresAt(const TraceJson& json, const char* field)
{
    Scores scores = json.value(field, Scores());
    for (const auto& [id, score] : scores) {
        const Metric* metric = findMetric(id);
        requireInTrace(!metric || !metric->bounded() || (score >= 0 && score <= 1), field);
    }
    return scores;
}

template <typename Enum, std::size_t Count>
Enum enumAt(const TraceJson& json, const char* field, const std::array<std::string_view, Count>& ids)
{
    const auto* found = std::ranges::find(ids, json.at(field).get<std::string>());
    requireInTrace(found != ids.end(), field);
    return static_cast<Enum>(found - ids.begin());
}

/// A row, since a long run has tens of thousands: client, samples, steps, bytes down, bytes up, and unless they are
/// 1, 1 and false: clients, share, wasted. A recorded time comes last.
TraceJson workRow(const Work& work)
{
    TraceJson row = TraceJson::array({work.client});
    for (const double amount : {work.samples, work.steps, work.bytesDown, work.bytesUp})
        row.push_back(toJson(Value(amount)));
    if (work.clients != 1 || work.share != 1 || work.wasted) {
        row.push_back(toJson(Value(work.clients)));
        row.push_back(toJson(Value(work.share)));
        row.push_back(work.wasted);
    }
    if (work.seconds)
        row.push_back(*work.seconds);
    return row;
}

Work workFromRow(const TraceJson& row, std::int64_t clients)
{
    const bool timed = row.size() == 6 || row.size() == 9;
    requireInTrace(row.is_array() && (row.size() == 5 || row.size() == 8 || timed) && row[0].is_number_integer(),
                   "work");
    Work work;
    work.client = row[0].get<std::int64_t>();
    requireInTrace(work.client >= Work::Server && work.client < clients, "work");
    work.samples = amountFrom(row[1], "work");
    work.steps = amountFrom(row[2], "work");
    work.bytesDown = amountFrom(row[3], "work");
    work.bytesUp = amountFrom(row[4], "work");
    if (timed)
        work.seconds = amountFrom(row.back(), "work", 1e15);
    if (row.size() >= 8) {
        work.clients = amountFrom(row[5], "work");
        work.share = amountFrom(row[6], "work", 1);
        work.wasted = row[7].get<bool>();
    }
    return work;
}

TraceJson roundToJson(const Round& round)
{
    TraceJson json = TraceJson::object();
    if (round.repeats != 1)
        json["repeats"] = round.repeats;
    putIfFinite(json, "accuracy", round.accuracy);
    putIfFinite(json, "loss", round.loss);
    for (const auto& [metric, score] : round.otherScores)
        if (std::isfinite(score))
            json["scores"][metric] = score;
    putIfFinite(json, "seconds", round.seconds);
    putIfFinite(json, "epsilon", round.epsilon);
    if (round.idle)
        json["idle"] = true;
    TraceJson& rows = json["work"] = TraceJson::array();
    for (const Work& work : round.work)
        rows.push_back(workRow(work));
    for (const Work& work : round.evaluations)
        json["evaluations"].push_back(workRow(work));
    return json;
}

Round roundFromJson(const TraceJson& json, std::int64_t clients)
{
    Round round;
    round.repeats = static_cast<std::int64_t>(optionalAmountAt(json, "repeats", 1e9).value_or(1));
    requireInTrace(round.repeats >= 1, "repeats");
    round.accuracy = optionalAmountAt(json, "accuracy", 1);
    if (json.contains("loss"))
        round.loss = json["loss"].get<double>();
    round.otherScores = scoresAt(json, "scores");
    round.seconds = optionalAmountAt(json, "seconds", 1e12);
    round.epsilon = optionalAmountAt(json, "epsilon");
    round.idle = json.value("idle", false);
    for (const TraceJson& row : listAt(json, "work"))
        round.work.push_back(workFromRow(row, clients));
    for (const TraceJson& row : optionalListAt(json, "evaluations"))
        round.evaluations.push_back(workFromRow(row, clients));
    return round;
}

TrainingRequest requestFromJson(const TraceJson& json)
{
    Scenario holder;
    applySettings(holder, json.at("settings"));
    TrainingRequest request{.spec = holder.training};
    for (const TraceJson& group : listAt(json, "steering")) {
        GroupSteering& steering = request.steering.emplace_back();
        steering.share = amountAt(group, "share");
        steering.speed.roundSeconds = optionalAmountAt(group, "round_seconds");
        steering.speed.secondsPerSample = amountAt(group, "seconds_per_sample");
        steering.speed.secondsPerStep = amountAt(group, "seconds_per_step");
        steering.speed.secondsPerFlop = amountAt(group, "seconds_per_flop");
        steering.speed.secondsPerActivation = optionalAmountAt(group, "seconds_per_activation").value_or(0);
        steering.speed.overlapsHost = group.value("overlaps_host", false);
        steering.secondsPerByte = amountAt(group, "seconds_per_byte");
        steering.gramsPerSecond = amountAt(group, "grams_per_second");
        steering.name = group.value("name", "");
        for (const auto& [key, member] : otherSteeringFigures)
            steering.*member = optionalAmountAt(group, key).value_or(0);
    }
    for (const TraceJson& group : optionalListAt(json, "sizes")) {
        GroupSize& size = request.sizes.emplace_back(GroupSize{.share = amountAt(group, "share")});
        if (const auto samples = optionalAmountAt(group, "samples", 1e12))
            size.samples = static_cast<std::int64_t>(*samples);
    }
    return request;
}

DataFacts dataFromJson(const TraceJson& json)
{
    DataFacts data;
    listAt(json, "class_names").get_to(data.classNames);
    for (const TraceJson& client : listAt(json, "class_counts")) {
        requireInTrace(client.is_array() && client.size() == data.classNames.size(), "class_counts");
        auto& counts = data.classCounts.emplace_back();
        for (const TraceJson& count : client)
            counts.push_back(static_cast<std::int64_t>(amountFrom(count, "class_counts", 1e12)));
    }
    data.trainSamples = amountAt(json, "train_samples");
    data.testSamples = amountAt(json, "test_samples");
    data.bytesPerSample = amountAt(json, "bytes_per_sample");
    data.imageSize = static_cast<std::int64_t>(amountAt(json, "image_size", 1e6));
    for (const TraceJson& client : optionalListAt(json, "clients"))
        data.clients.push_back(
            {client.at("name").get<std::string>(), client.value("site", ""), amountAt(client, "samples")});
    data.regression = json.value("regression", false);
    data.trivialScores = scoresAt(json, "trivial_scores");
    return data;
}

TraceJson measurementsToJson(const Measurements& measured)
{
    TraceJson values = TraceJson::object();
    for (const auto& [name, value] : measured.values)
        putIfFinite(values, name.c_str(), value);
    TraceJson json{{"values", values},
                   {"failures", measured.failures},
                   {"client_accuracy", measured.clientAccuracy},
                   {"importance", measured.importance},
                   {"importance_width", measured.importanceWidth}};
    for (const OwnTest& test : measured.ownTests)
        json["own_tests"].push_back({{"samples", test.samples}, {"scores", test.scores}});
    return json;
}

Measurements measurementsFromJson(const TraceJson& json)
{
    Measurements measured;
    json.at("values").get_to(measured.values);
    json.at("failures").get_to(measured.failures);
    for (const TraceJson& accuracy : listAt(json, "client_accuracy"))
        measured.clientAccuracy.push_back(amountFrom(accuracy, "client_accuracy", 1));
    listAt(json, "importance").get_to(measured.importance);
    measured.importanceWidth = static_cast<std::int64_t>(amountAt(json, "importance_width", 1e9));
    requireInTrace(measured.importance.empty() || (measured.importanceWidth > 0 &&
                                                   std::ssize(measured.importance) % measured.importanceWidth == 0),
                   "importance");
    for (const TraceJson& test : optionalListAt(json, "own_tests")) {
        measured.ownTests.push_back({static_cast<std::int64_t>(amountAt(test, "samples", 1e12))});
        test.at("scores").get_to(measured.ownTests.back().scores);
    }
    return measured;
}

constexpr std::array<std::pair<const char*, bool StatedWork::*>, 5> statedFlags{{{"clients", &StatedWork::clients},
                                                                                 {"samples", &StatedWork::samples},
                                                                                 {"bytes_down", &StatedWork::bytesDown},
                                                                                 {"bytes_up", &StatedWork::bytesUp},
                                                                                 {"totals", &StatedWork::totals}}};

TraceJson statedToJson(const StatedWork& stated)
{
    TraceJson json{{"hardware", stated.hardware}};
    for (const auto& [key, flag] : statedFlags)
        json[key] = stated.*flag;
    return json;
}

StatedWork statedFromJson(const TraceJson& json)
{
    StatedWork stated;
    listAt(json, "hardware").get_to(stated.hardware);
    for (const auto& [key, flag] : statedFlags)
        stated.*flag = json.value(key, false);
    return stated;
}

Trace parseTrace(const TraceJson& json)
{
    Trace trace;
    trace.request = requestFromJson(json.at("request"));
    trace.model = modelFactsFromJson(json.at("model"));
    trace.data = dataFromJson(json.at("data"));
    if (!json.at("model").contains("layers"))
        completeModelFacts(trace);
    const auto holders = std::ssize(trace.data.classCounts);
    const TrainingSpec& spec = trace.request.spec;
    requireInTrace(holders == 0 || holders == spec.clients || spec.mode == Mode::Centralised, "class_counts");
    for (const TraceJson& round : listAt(json, "rounds"))
        trace.rounds.push_back(roundFromJson(round, spec.clients));
    requireInTrace(!trace.rounds.empty(), "rounds");
    trace.measured = measurementsFromJson(json.at("measured"));
    trace.ending = enumAt<Ending>(json, "ending", endingIds);
    if (json.contains("own_metrics"))
        for (const TraceJson& metric : listAt(json, "own_metrics"))
            trace.ownMetrics.push_back(ownMetric(metric.at("name").get<std::string>(),
                                                 enumAt<Metric::Better>(metric, "better", betterIds),
                                                 enumAt<Metric::Scale>(metric, "scale", scaleIds)));
    if (json.contains("stated"))
        trace.stated = statedFromJson(json["stated"]);
    listAt(json, "notes").get_to(trace.notes);
    json.at("origin").get_to(trace.origin);
    trace.contentHashes = json.value("content_hashes", ContentHashes());
    return trace;
}

} // namespace

nlohmann::ordered_json toJson(const TrainingRequest& request)
{
    Scenario holder;
    holder.training = request.spec;
    TraceJson steering = TraceJson::array();
    for (const GroupSteering& group : request.steering) {
        steering.push_back({{"share", group.share},
                            {"seconds_per_sample", group.speed.secondsPerSample},
                            {"seconds_per_step", group.speed.secondsPerStep},
                            {"seconds_per_flop", group.speed.secondsPerFlop},
                            {"seconds_per_byte", group.secondsPerByte},
                            {"grams_per_second", group.gramsPerSecond}});
        putIfFinite(steering.back(), "round_seconds", group.speed.roundSeconds);
        // Left out when unused, so that older requests keep their cache keys.
        if (group.speed.secondsPerActivation > 0)
            steering.back()["seconds_per_activation"] = group.speed.secondsPerActivation;
        for (const auto& [key, member] : otherSteeringFigures) {
            if (group.*member > 0)
                steering.back()[key] = group.*member;
        }
        if (group.speed.overlapsHost)
            steering.back()["overlaps_host"] = true;
        if (!group.name.empty())
            steering.back()["name"] = group.name;
    }
    TraceJson json{{"settings", settingsToJson(holder, Stage::Training)}, {"steering", steering}};
    for (const GroupSize& group : request.sizes) {
        TraceJson& size = json["sizes"].emplace_back(TraceJson{{"share", group.share}});
        if (group.samples)
            size["samples"] = *group.samples;
    }
    return json;
}

nlohmann::ordered_json toJson(const Trace& trace)
{
    TraceJson json{{"request", toJson(trace.request)},
                   {"origin", trace.origin},
                   {"ending", endingIds[static_cast<std::size_t>(trace.ending)]},
                   {"notes", trace.notes},
                   {"model", toJson(trace.model)},
                   {"data",
                    {{"class_names", trace.data.classNames},
                     {"class_counts", trace.data.classCounts},
                     {"train_samples", trace.data.trainSamples},
                     {"test_samples", trace.data.testSamples},
                     {"bytes_per_sample", trace.data.bytesPerSample},
                     {"image_size", trace.data.imageSize}}},
                   {"measured", measurementsToJson(trace.measured)}};
    for (const NamedClient& client : trace.data.clients)
        json["data"]["clients"].push_back({{"name", client.name}, {"site", client.site}, {"samples", client.samples}});
    if (trace.data.regression)
        json["data"]["regression"] = true;
    if (!trace.data.trivialScores.empty())
        json["data"]["trivial_scores"] = trace.data.trivialScores;
    for (const Metric& metric : trace.ownMetrics)
        json["own_metrics"].push_back({{"name", metric.id},
                                       {"better", betterIds[static_cast<std::size_t>(metric.better)]},
                                       {"scale", scaleIds[static_cast<std::size_t>(metric.scale)]}});
    if (trace.stated != StatedWork())
        json["stated"] = statedToJson(trace.stated);
    if (!trace.contentHashes.empty())
        json["content_hashes"] = trace.contentHashes;
    TraceJson& rounds = json["rounds"] = TraceJson::array();
    for (const Round& round : trace.rounds)
        rounds.push_back(roundToJson(round));
    return json;
}

Trace traceFromJson(const nlohmann::ordered_json& json)
{
    try {
        return parseTrace(json);
    } catch (const nlohmann::json::exception& error) {
        throw InputError(fill(Text::tr("a trace is damaged: %1"), jsonProblem(error)));
    }
}

} // namespace fedprint
