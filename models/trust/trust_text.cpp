#include "models/trust/trust_text.h"

#include "models/base/format.h"
#include "models/charts/score_text.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace fedprint
{
namespace
{

struct TrustText {
    Q_DECLARE_TR_FUNCTIONS(TrustText)
};

} // namespace

QString formatScore(std::optional<double> score)
{
    return score ? QLocale().toString(*score, 'f', 2) : TrustText::tr("n/a");
}

QString formatCoverage(double coverage)
{
    return formatPercent(std::min(std::round(coverage * 100), coverage < 1 - 1e-9 ? 99.0 : 100.0) / 100);
}

QString formatGrams(std::optional<double> grams)
{
    return grams ? formatMass(*grams) : formatScore(std::nullopt);
}

QString formatRaw(const TrustItem& item)
{
    if (!item.raw)
        return {};
    const double raw = *item.raw;
    if (item.node->rule == ScoreRule::Flag)
        return raw == 1 ? TrustText::tr("yes") : raw == 0 ? TrustText::tr("no") : formatPercent(raw);
    const QString number = raw >= 1000 && raw < 1e9 ? formatCount(std::llround(raw)) : formatNumber(raw);
    return item.node->unit.empty() ? number : number + u' ' + QString::fromStdString(item.node->unit);
}

QString inputKindLabel(const TrustNode& node, const std::vector<Proposal>& proposals)
{
    if (std::ranges::any_of(proposals,
                            [&node](const Proposal& proposal) { return proposal.trust.items[node.index].modelled; }))
        return TrustText::tr("Modelled");
    const InputKind kind = node.kind;
    if (kind == InputKind::Declared)
        return TrustText::tr("Declared");
    return kind == InputKind::Derived ? TrustText::tr("Derived") : TrustText::tr("Measured");
}

QStringList sentencesOf(const std::vector<std::string>& sentences)
{
    QStringList list;
    for (const std::string& sentence : sentences)
        list << QString::fromStdString(sentence);
    return list;
}

const Metric& headingMetric(const std::vector<Proposal>& proposals)
{
    const auto scored = std::ranges::find_if(proposals, [](const Proposal& one) { return one.score.has_value(); });
    return scored == proposals.end() ? knownMetrics().front() : scored->metric;
}

QString proposalScoreText(const Proposal& proposal, const Metric& heading)
{
    return proposal.score && proposal.metric.id != heading.id ? scorePhrase(proposal.metric, *proposal.score)
                                                              : scoreValueText(proposal.metric, proposal.score);
}

} // namespace fedprint
