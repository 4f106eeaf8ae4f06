#include "widgets/carbon/decide_view.h"

#include "models/carbon/carbon_charts.h"
#include "models/charts/chart_text.h"
#include "models/document/study_document.h"
#include "widgets/carbon/carbon_actions.h"
#include "widgets/charts/chart_view.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace fedprint
{
namespace
{

enum DecideQuestion { WhatSaves, WhatMatters, WhenToStart };

} // namespace

DecideView::DecideView(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_confidence(plainLabel({})), m_flipsHeading(plainLabel(tr("What would flip it"))),
      m_flips(plainLabel({})), m_holds(plainLabel({}, Tone::Muted)), m_question(new QComboBox),
      m_try(new QPushButton(tr("Try This Change"))), m_chart(new ChartView)
{
    m_confidence->setObjectName("confidence");
    m_flips->setObjectName("flips");
    setHeading(m_flipsHeading);
    for (QLabel* label : {m_confidence, m_flips, m_holds})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* compare = new QPushButton(tr("Compare Modes"));
    compare->setObjectName("compareModesButton");
    compare->setToolTip(tr("Federated against centralised against each site alone, at equal quality"));
    connect(compare, &QPushButton::clicked, this, [this] { compareModes(window(), this->document()); });

    m_question->setObjectName("question");
    m_question->setAccessibleName(tr("Question"));
    m_question->addItems({tr("What saves most?"), tr("Which inputs matter?"), tr("When to start?")});
    connect(m_question, &QComboBox::currentIndexChanged, this, &DecideView::showChart);
    m_try->setObjectName("trySaving");
    m_try->setToolTip(tr("Adds a copy of the scenario with the marked change"));
    connect(m_try, &QPushButton::clicked, this, &DecideView::trySaving);
    auto* exportButton = new QPushButton(tr("Export…"));
    connect(exportButton, &QPushButton::clicked, m_chart->exportAction(), &QAction::trigger);

    m_chart->setFooterVisible(false);
    m_chart->setTitleVisible(false);
    connect(m_chart, &ChartView::emptyActionTriggered, this, [this] { startRuns(window(), this->document()); });
    connect(m_chart, &ChartView::itemClicked, this, [this](int id) {
        m_saving = id;
        m_chart->setSelection({id});
    });

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_question);
    controls->addWidget(m_try);
    controls->addStretch();
    controls->addWidget(compare);
    controls->addWidget(exportButton);
    auto* layout = new QVBoxLayout(this);
    for (QLabel* label : {m_confidence, m_flipsHeading, m_flips, m_holds})
        layout->addWidget(label);
    layout->addLayout(controls);
    layout->addWidget(m_chart, 1);
}

void DecideView::refresh()
{
    m_task.start([this, results = document().sharedResults(),
                  outcome = document().selectedOutcome()](const std::stop_token& stop) -> std::function<void()> {
        try {
            return [this, results, advice = adviceFor(*results, outcome, stop)] {
                m_results = results;
                m_advice = advice;
                showAdvice();
            };
        } catch (const std::exception& error) {
            return
                [this, problem = QString::fromUtf8(error.what())] { m_chart->setChart({.plot = EmptyState{problem}}); };
        }
    });
}

void DecideView::showAdvice()
{
    m_confidence->setText(confidenceSentence(*m_results, m_advice));
    m_saving = std::max(0, std::min(m_saving, static_cast<int>(m_advice.savings.size()) - 1));
    showBreakEvens();
    showChart();
    for (QLabel* label : {m_confidence, m_flips, m_holds})
        label->setVisible(!label->text().isEmpty());
    m_flipsHeading->setVisible(m_advice.range.has_value());
}

void DecideView::showBreakEvens()
{
    QStringList flips;
    QStringList holds;
    for (const BreakEven& lever : m_advice.breakEvens) {
        if (lever.flipsAt)
            flips << QStringLiteral("• ") + breakEvenSentence(*m_results, m_advice.outcome, lever);
        else
            holds << leverName(*m_results, m_advice.outcome, lever);
    }
    m_flips->setText(flips.join(u'\n'));
    if (!holds.isEmpty())
        m_holds->setText(tr("No plausible value of these flips it alone: %1.").arg(namesText(holds, holds.size())));
    else if (m_advice.range && baselineFor(*m_results, m_advice.outcome) == nullptr)
        m_holds->setText(tr("Select a scenario that has the baseline's dataset and boundary, or use Compare Modes."));
    else
        m_holds->setText(m_advice.range && flips.isEmpty() ? tr("No single input flips it.") : QString());
}

void DecideView::showChart()
{
    if (!m_results)
        return;
    const int question = m_question->currentIndex();
    if (question == WhatSaves)
        m_chart->setChart(savingsChart(*m_results, m_advice.outcome, m_advice.savings));
    else if (question == WhatMatters)
        m_chart->setChart(tornadoChart(*m_results, m_advice.outcome, m_advice.swings));
    else
        m_chart->setChart(startTimeChart(*m_results, m_advice.outcome, m_advice.startTimes));
    m_chart->setTitleVisible(question == WhenToStart);
    m_chart->setExportName(QStringList{"savings", "tornado", "start-time"}[question]);
    m_chart->setSelection(question == WhatSaves ? QSet<int>{m_saving} : QSet<int>());
    m_try->setVisible(question == WhatSaves && !m_advice.savings.empty());
}

void DecideView::trySaving()
{
    if (m_results != document().sharedResults() || m_saving >= std::ssize(m_advice.savings))
        return;
    attempt(window(), tr("The change cannot be made."), [this] {
        document().add(withSaving(document().study(), m_results->outcomes[m_advice.outcome],
                                  m_advice.savings[static_cast<std::size_t>(m_saving)]));
    });
}

} // namespace fedprint
