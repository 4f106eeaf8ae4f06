// Trains without Qt and without the cache, and prints a CSV row for each run as it ends.
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"
#include "simulation/trace/time_left.h"
#include "simulation/trace/trace_json.h"
#include "simulation/trace/trainer.h"

#include <atomic>
#include <chrono>
#include <fstream>
#include <iostream>
#include <mutex>
#include <nlohmann/json.hpp>
#include <thread>

using namespace fedprint;

namespace
{

constexpr const char* TrainingUsage =
    "usage: training_benchmark [--device cpu|cuda] [--workers N] [--jobs N] [--traces FILE] KEY=V1[,V2...]...\n"
    "Every combination of the values is a run. --jobs runs several at once; --traces writes each as a line of JSON.";

struct TrainingCase {
    Scenario scenario;
    std::string cells; ///< The swept values, each followed by a comma.
};

struct TrainingPlan {
    RunOptions options;
    int jobs = 1;
    std::string traceFile;
    std::string header;
    std::vector<TrainingCase> cases{1};

    void addAxis(const std::string& key, const std::vector<std::string>& values)
    {
        const bool swept = values.size() > 1;
        header += swept ? key + "," : "";
        std::vector<TrainingCase> crossed;
        for (const TrainingCase& before : cases) {
            for (const std::string& value : values) {
                crossed.push_back({before.scenario, before.cells + (swept ? value + "," : "")});
                setValue(crossed.back().scenario, key, parseValue(key, value));
            }
        }
        cases = std::move(crossed);
    }
};

TrainingPlan trainingPlanFrom(const std::vector<std::string>& words)
{
    TrainingPlan plan;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::string& word = words[i];
        if (const auto equals = word.find('='); equals != std::string::npos) {
            plan.addAxis(word.substr(0, equals), split(word.substr(equals + 1), ','));
            continue;
        }
        const std::string value = ++i < words.size() ? words[i] : "";
        const double count = parseNumber(value).value_or(0);
        if (word == "--device" && (value == "cpu" || value == "cuda"))
            plan.options.device = value == "cpu" ? Device::Cpu : Device::Cuda;
        else if ((word == "--workers" || word == "--jobs") && count >= 1 && count <= 1024)
            (word == "--jobs" ? plan.jobs : plan.options.workers) = static_cast<int>(count);
        else if (word == "--traces" && !value.empty())
            plan.traceFile = value;
        else
            throw InputError(fill("cannot read \"%1 %2\"\n%3", word, value, TrainingUsage));
    }
    return plan;
}

/// Notes the time left that a user would have been shown, from the end of the first round.
struct TimeLeftLog {
    std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
    TimeLeft timeLeft;
    bool afterFirstRound = false;
    std::vector<std::pair<double, double>> shown; ///< When, and what.

    double seconds() const { return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count(); }

    RunObserver observer()
    {
        return {.progress =
                    [this](const std::string& stage, double fraction) {
                        if (const auto left = timeLeft.update(stage, fraction, seconds()); left && afterFirstRound)
                            shown.emplace_back(seconds(), *left);
                    },
                .round = [this](const Trace&) { return afterFirstRound = true; }};
    }

    /// As a share of the truth, but for the last two seconds, since whole seconds are shown.
    double worstError(double end) const
    {
        double worst = 0;
        for (const auto& [time, left] : shown)
            if (end - time > 2)
                worst = std::max(worst, std::abs(left / (end - time) - 1));
        return worst;
    }
};

std::string trainingRow(const Trace& trace, double seconds)
{
    double samples = 0;
    std::vector<std::string> curve;
    for (const Round& round : trace.rounds) {
        for (const Work& work : round.work)
            samples += work.samples * work.clients * static_cast<double>(round.repeats);
        if (round.accuracy)
            curve.push_back(numberText(*round.accuracy));
    }
    return fill("%1,%2,%3,%4,%5", seconds, samples, samples * trace.model.flopsPerSample,
                curve.empty() ? "" : curve.back(), joined(curve, " "));
}

int runTrainingPlan(const TrainingPlan& plan)
{
    if (const std::string problem = trainer().deviceProblem(plan.options.device); !problem.empty())
        throw InputError(problem);
    std::ofstream traces;
    if (!plan.traceFile.empty()) {
        traces.open(plan.traceFile);
        if (!traces)
            throw InputError("cannot write " + plan.traceFile);
    }
    std::cout << plan.header << "seconds,samples,training_flop,accuracy,accuracy_curve,time_left_error" << std::endl;

    std::mutex printing;
    std::atomic<std::size_t> next = 0;
    int status = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < plan.cases.size(); i = next++) {
            TimeLeftLog log;
            try {
                const Trace trace =
                    trainer().train({effectiveTraining(plan.cases[i].scenario)}, plan.options, {}, log.observer());
                const double took = log.seconds();
                const std::scoped_lock lock(printing);
                std::cout << plan.cases[i].cells << trainingRow(trace, took) << ',' << log.worstError(took)
                          << std::endl;
                traces << toJson(trace).dump() << std::endl;
            } catch (const std::exception& error) {
                const std::scoped_lock lock(printing);
                std::cerr << plan.cases[i].cells << error.what() << '\n';
                status = 1;
            }
        }
    };
    std::vector<std::jthread> jobs(plan.jobs);
    for (std::jthread& job : jobs)
        job = std::jthread(work);
    jobs.clear();
    return status;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        return runTrainingPlan(trainingPlanFrom({argv + 1, argv + argc}));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return dynamic_cast<const InputError*>(&error) ? 2 : 1;
    }
}
