#include "simulation/import/metric_names.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"

#include <algorithm>
#include <array>

namespace fedprint::importing
{
namespace
{

bool isAccuracyWord(const std::string& word)
{
    for (const std::string_view part :
         {"accura", "genauigkeit", "exactitud", "acurácia", "准确率", "正確度", "정확도"}) {
        if (word.find(part) != std::string::npos)
            return true;
    }
    if (word.ends_with("acc") || word == "accs" || word == "accu")
        return true;
    // Users name their metrics, slips and all.
    return word.starts_with("ac") && word.size() >= 6 && word.size() <= 10 && !nearest(word, {"accuracy"}).empty();
}

bool isLossWord(const std::string& word)
{
    return word.ends_with("loss") || word.ends_with("losses") || word == "verlust" || word == "perte";
}

} // namespace

std::optional<Metric> scoreNamed(std::string_view name)
{
    // Capitals part the words of `valDice`, but not those of `mIoU`.
    const std::string spaced =
        ' ' + joined(Words(name).list(), " ") + ' ' + joined(Words(lowered(name)).list(), " ") + ' ';
    const auto says = [&spaced](std::string_view phrase) {
        return spaced.find(' ' + std::string(phrase) + ' ') != spaced.npos;
    };
    constexpr auto higher = Metric::Better::Higher;
    constexpr auto lower = Metric::Better::Lower;
    if (says("auprc") || (says("auc") && says("pr")))
        return ownMetric("auprc", higher, Metric::Scale::Fraction);
    if (says("f 1") || says("fscore") || says("f score"))
        return says("macro") ? *findMetric("macro_f1") : ownMetric("f1", higher, Metric::Scale::Fraction);
    constexpr std::array<std::pair<std::string_view, std::string_view>, 12> known{{{"auc", "auc"},
                                                                                   {"auroc", "auc"},
                                                                                   {"roc", "auc"},
                                                                                   {"dice", "dice"},
                                                                                   {"dsc", "dice"},
                                                                                   {"rmse", "rmse"},
                                                                                   {"root mean squared error", "rmse"},
                                                                                   {"mae", "mae"},
                                                                                   {"mean absolute error", "mae"},
                                                                                   {"r 2", "r2"},
                                                                                   {"perplexity", "perplexity"},
                                                                                   {"ppl", "perplexity"}}};
    for (const auto& [phrase, id] : known) {
        if (says(phrase))
            return *findMetric(id);
    }
    for (const char* id : {"iou", "miou", "map", "precision", "recall", "sensitivity", "specificity", "ndcg"}) {
        if (says(id))
            return ownMetric(id, higher, Metric::Scale::Fraction);
    }
    for (const char* id : {"mcc", "kappa", "bleu", "rouge", "psnr", "ssim"}) {
        if (says(id))
            return ownMetric(id, higher);
    }
    for (const char* id : {"mse", "mape", "wer", "cer", "hausdorff", "error"}) {
        if (says(id))
            return ownMetric(id, lower);
    }
    return std::nullopt;
}

MetricKind metricKind(std::string_view name)
{
    const Words words(name);
    if (words.has({"std",         "stdev",  "stddev",    "sd",     "var",  "variance", "stderr",
                   "sem",         "ci",     "diff",      "delta",  "gap",  "drop",     "gain",
                   "improvement", "change", "threshold", "target", "time", "seconds",  "count"}))
        return MetricKind::Other;
    if (std::ranges::any_of(words.list(), isLossWord))
        return MetricKind::Loss;
    if (std::ranges::any_of(words.list(), isAccuracyWord) || words.contains({"accuracy"}) ||
        words.compact().ends_with("top1"))
        return MetricKind::Accuracy;
    if (scoreNamed(name))
        return MetricKind::Score;
    if (words.contains({"learningrate"}) ||
        words.has({"lr",    "norm", "epsilon", "seed",    "samples",  "examples", "total",   "correct",  "id",  "num",
                   "size",  "mb",   "bytes",   "clients", "duration", "energy",   "elapsed", "runtime",  "max", "min",
                   "epoch", "step", "round",   "cost",    "kwh",      "power",    "memory",  "timestamp"}))
        return MetricKind::Other;
    return MetricKind::Unnamed;
}

bool namesTraining(std::string_view name)
{
    const Words words(name);
    if (words.contains({"test", "eval"}) || words.has({"val", "valid", "validation"}))
        return false;
    return words.has({"fit", "tr"}) ||
           std::ranges::any_of(words.list(), [](const std::string& word) { return word.starts_with("train"); });
}

bool namesServer(std::string_view client)
{
    return Words(client).is({"", "server", "global", "all", "aggregate", "aggregated", "central", "mean", "average"});
}

std::string metricStem(std::string_view name)
{
    const Words words(name);
    std::string stem;
    for (const std::string& word : words.list()) {
        if (!isAccuracyWord(word) && !isLossWord(word) && word != "avg" && word != "average" && word != "mean")
            stem += word;
    }
    return stem;
}

} // namespace fedprint::importing
