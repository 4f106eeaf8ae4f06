#include "simulation/import/metric_names.h"

#include "simulation/base/text.h"
#include "simulation/base/words.h"

#include <algorithm>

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
    if (words.contains({"f1", "precision", "recall", "fscore", "learningrate", "perplexity"}) ||
        words.has({"auc",     "roc",      "auroc",    "lr",      "mae",     "mse",     "rmse",    "dice",
                   "iou",     "map",      "mcc",      "ppl",     "error",   "norm",    "epsilon", "seed",
                   "samples", "examples", "total",    "correct", "id",      "num",     "size",    "mb",
                   "bytes",   "clients",  "duration", "energy",  "elapsed", "runtime", "max",     "min",
                   "epoch",   "step",     "round",    "cost",    "kwh",     "power",   "memory",  "timestamp"}))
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
