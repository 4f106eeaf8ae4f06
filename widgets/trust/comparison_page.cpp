#include "widgets/trust/comparison_page.h"

#include "models/document/study_document.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_tables.h"
#include "models/trust/trust_text.h"
#include "widgets/charts/chart_view.h"
#include "widgets/style/theme.h"
#include "widgets/trust/outcome_picker.h"
#include "widgets/trust/text_grid_view.h"

#include <QBoxLayout>
#include <QLabel>

namespace fedprint
{

ComparisonPage::ComparisonPage(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_first(new OutcomePicker(document, OutcomePicker::Selection, tr("The selected option"))),
      m_second(new OutcomePicker(document, OutcomePicker::Rival, tr("The option to compare it with"))),
      m_verdict(plainLabel({})), m_findings(plainLabel({})), m_warnings(plainLabel({}, Tone::Warning)),
      m_grid(new TextGridView("trustComparison", tr("The two options' scores"))), m_chart(new ChartView),
      m_key(plainLabel(
          tr("Flips at: the pillar's weight at which the winner changes, with the others kept in proportion."),
          Tone::Muted))
{
    setHeading(m_verdict, 1.15);
    m_verdict->setObjectName("trustVerdict");
    m_findings->setObjectName("trustFindings");
    m_warnings->setObjectName("trustWarnings");
    m_chart->setObjectName("trustLead");
    m_chart->setExportName(QStringLiteral("trust-comparison"));
    m_chart->setTitleVisible(false);
    m_chart->setFooterVisible(false);
    m_chart->setNotesVisible(false);

    auto* pickers = new QHBoxLayout;
    pickers->addWidget(m_first, 1);
    pickers->addWidget(new QLabel(tr("against")));
    pickers->addWidget(m_second, 1);
    auto* body = new QHBoxLayout;
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body->addWidget(m_grid, 3);
    body->addWidget(m_chart, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(pickers);
    for (QLabel* label : {m_verdict, m_findings, m_warnings})
        layout->addWidget(label);
    layout->addLayout(body, 1);
    layout->addWidget(m_key);

    connect(m_second, &OutcomePicker::picked, this, &View::requestRefresh);
    connect(m_chart, &ChartView::emptyActionTriggered, this,
            [this] { this->document().duplicate(this->document().selected()); });
}

void ComparisonPage::refresh()
{
    const std::size_t first = m_first->refill().value_or(0);
    const std::optional<std::size_t> second = m_second->refill({first});
    for (QWidget* part : std::initializer_list<QWidget*>{m_verdict, m_findings, m_warnings, m_grid, m_key})
        part->setVisible(second.has_value());
    if (!second) {
        m_table.reset();
        m_chart->setChart({.plot = EmptyState{tr("A comparison needs two options."), tr("Duplicate This One")}});
        return;
    }
    const TrustComparison comparison = comparisonOf(document().results(), first, *second);
    const QStringList findings = sentencesOf(comparison.findings);
    m_verdict->setText(findings.front());
    m_findings->setText(findings.mid(1).join(u' '));
    QStringList warnings = sentencesOf(comparison.warnings);
    for (const Proposal& proposal : comparison.proposals)
        warnings << sentencesOf(proposal.trust.warnings);
    warnings.removeDuplicates();
    m_warnings->setText(warnings.join(u' '));
    m_warnings->setVisible(!warnings.isEmpty());
    TextGrid grid = comparisonGrid(comparison);
    grid.styles = trustStyles(document().results(), {comparison.proposals.begin(), comparison.proposals.end()});
    m_second->markCurrent(grid.styles[1]);
    m_grid->setGrid(std::move(grid));
    m_chart->setChart(leadChartOf(document().results(), comparison));
    m_table = comparisonTable(comparison);
}

} // namespace fedprint
