#include "models/trust/trust_text.h"

#include "models/base/format.h"
#include "models/charts/score_text.h"
#include "simulation/scenario/settings.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>
#include <cmath>
#include <numeric>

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
    return score ? QLocale().toString(*score, 'f', 2) : TrustText::tr("no score");
}

QString formatScore(const TrustItem& item)
{
    if (item.score)
        return formatScore(item.score);
    switch (item.gap) {
    case TrustGap::Untested:
        return TrustText::tr("untested");
    case TrustGap::NoClients:
        return TrustText::tr("no sites");
    case TrustGap::NoServer:
        return TrustText::tr("no server");
    case TrustGap::NoClasses:
        return TrustText::tr("no classes");
    case TrustGap::NoWeight:
        return TrustText::tr("no weight");
    case TrustGap::Unknown:
        break;
    }
    return TrustText::tr("unknown");
}

QStringList evidenceNames()
{
    return {TrustText::tr("measured"), TrustText::tr("by design"), TrustText::tr("declared")};
}

std::vector<double> evidenceParts(const Evidence& evidence)
{
    const std::vector<double> exact{evidence.measured, evidence.design, evidence.declared};
    std::vector<double> hundredths;
    std::vector<double> rests;
    for (const double part : exact) {
        hundredths.push_back(std::floor(100 * std::max(0.0, part)));
        rests.push_back(100 * part - hundredths.back());
    }
    for (auto left = std::lround(std::accumulate(rests.begin(), rests.end(), 0.0)); left > 0; --left) {
        const auto largest = std::ranges::max_element(rests);
        ++hundredths[static_cast<std::size_t>(largest - rests.begin())];
        --*largest;
    }
    std::ranges::for_each(hundredths, [](double& part) { part /= 100; });
    return hundredths;
}

QString evidenceText(const Evidence& evidence, double untested)
{
    const std::vector<double> parts = evidenceParts(evidence);
    const QString sum = TrustText::tr("%1 measured + %2 by design + %3 declared")
                            .arg(formatScore(parts[0]), formatScore(parts[1]), formatScore(parts[2]));
    return untested < 0.005 ? sum : TrustText::tr("%1; %2 is untested").arg(sum, formatCoverage(untested));
}

QString weightsLabel(const TrustConfig& config)
{
    const auto& presets = findSetting("trust.preset").setting->choices;
    return isCustom(config) ? TrustText::tr("Custom")
                            : QString::fromStdString(presets.at(static_cast<std::size_t>(config.preset)).label);
}

QString weightsLabel(const std::vector<Proposal>& proposals)
{
    QStringList labels;
    for (const Proposal& proposal : proposals)
        labels << weightsLabel(proposal.config);
    labels.removeDuplicates();
    return labels.join(u" / ");
}

QString rankText(const Proposal& proposal)
{
    return proposal.rank ? formatCount(*proposal.rank) : TrustText::tr("no rank");
}

QString carbonHeading(const std::vector<Proposal>& proposals)
{
    return TrustText::tr("CO₂e %1")
        .arg(proposals.empty() ? QString() : QString::fromStdString(proposals.front().period))
        .trimmed();
}

QString formatCoverage(double coverage)
{
    return formatPercent(std::min(std::round(coverage * 100), coverage < 1 - 1e-9 ? 99.0 : 100.0) / 100);
}

QString formatGrams(std::optional<double> grams)
{
    return grams ? formatMass(*grams) : TrustText::tr("not run");
}

QString formatRaw(const TrustItem& item)
{
    if (!item.raw)
        return {};
    const double raw = *item.raw;
    if (item.node->rule == ScoreRule::Flag)
        return raw == 1 ? TrustText::tr("yes") : raw == 0 ? TrustText::tr("no") : formatPercent(raw);
    if (item.node->unit == "g")
        return formatMass(raw);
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
    return kind == InputKind::Derived ? TrustText::tr("By design") : TrustText::tr("Measured");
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
    if (!proposal.score)
        return TrustText::tr("untested");
    return proposal.metric.id != heading.id ? scorePhrase(proposal.metric, *proposal.score)
                                            : scoreValueText(proposal.metric, proposal.score);
}

} // namespace fedprint
