#include "models/report/trust_section.h"

#include "models/trust/pillar_text.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_text.h"
#include "simulation/analysis/results.h"

#include <QCoreApplication>

#include <algorithm>

namespace fedprint
{
namespace
{

struct TrustSection {
    Q_DECLARE_TR_FUNCTIONS(TrustSection)
};

ReportTable trustRanking(const std::vector<Proposal>& proposals)
{
    const bool narrowed = std::ranges::any_of(proposals, [](const Proposal& one) { return one.shared.has_value(); });
    ReportTable table{{{TrustSection::tr("Option"), 3.4},
                       {TrustSection::tr("Trust"), 1, true},
                       {TrustSection::tr("Measured"), 1.3, true},
                       {TrustSection::tr("By design"), 1.3, true},
                       {TrustSection::tr("Declared"), 1.3, true},
                       {TrustSection::tr("Share untested"), 1.3, true}}};
    if (narrowed)
        table.columns.push_back({TrustSection::tr("On common metrics"), 1.3, true});
    table.columns.push_back({TrustSection::tr("Rank"), 1.1, true});
    for (const Proposal& proposal : proposals) {
        QStringList& row = table.rows.emplace_back(
            QStringList{QString::fromStdString(proposal.name), formatScore(proposal.trust.overall)});
        for (const double part : evidenceParts(proposal.trust.evidence))
            row << formatScore(part);
        row << formatCoverage(proposal.trust.untested);
        if (narrowed)
            row << (proposal.rank ? formatScore(proposal.compared().overall) : QStringLiteral("–"));
        row << rankText(proposal);
    }
    return table;
}

ReportTable pillarsInWords(const Results& results, const Proposal& proposal)
{
    ReportTable table{{{TrustSection::tr("Pillar"), 1.5},
                       {TrustSection::tr("Score"), 1, true},
                       {TrustSection::tr("What it means here"), 3.8},
                       {TrustSection::tr("What raises it most"), 3.4}}};
    for (const std::size_t pillar : trustPillars()) {
        const TrustItem& item = proposal.trust.items[pillar];
        const QString step = bestStep(results, proposal, item.node);
        table.rows.push_back({QString::fromStdString(item.node->label), formatScore(item),
                              pillarMeaning(results, proposal, *item.node),
                              step.isEmpty() ? QStringLiteral("–") : step});
    }
    return table;
}

} // namespace

std::vector<ReportBlock> trustSection(const Results& results, std::size_t lead, std::size_t most)
{
    using Style = ReportText::Style;
    const std::vector<Proposal> proposals = proposalsOf(results, outcomesToCompare(results, most, lead));
    const Proposal& leading = *std::ranges::find(proposals, lead, &Proposal::outcome);
    QStringList sentences{trustFinding(results, proposals) + u'.'};
    sentences << sentencesOf(rankingWarnings(proposals));
    sentences.removeDuplicates();
    return {
        ReportText{Style::Heading, TrustSection::tr("Trust")},
        ReportText{Style::Body, sentences.join(u' ')},
        trustRanking(proposals),
        ReportText{Style::Muted, TrustSection::tr("Each score is the sum of what was measured on a trained model, what "
                                                  "follows from the design, and what was only declared. Weights: %1")
                                     .arg(weightsLabel(proposals))},
        ReportText{Style::Subheading, TrustSection::tr("The pillars of %1").arg(QString::fromStdString(leading.name))},
        pillarsInWords(results, leading)};
}

} // namespace fedprint
