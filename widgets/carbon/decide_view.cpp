#include "widgets/carbon/decide_view.h"

#include "models/carbon/advice_text.h"
#include "models/carbon/carbon_charts.h"
#include "models/charts/chart_text.h"
#include "models/document/study_document.h"
#include "widgets/carbon/carbon_actions.h"
#include "widgets/charts/chart_view.h"
#include "widgets/style/theme.h"
#include "widgets/style/tinted_card.h"
#include "widgets/window/dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace fedprint
{
namespace
{

enum DecideQuestion { WhatSaves, WhatMatters, WhenToStart };

constexpr qsizetype mostFlipsShown = 3;

/// A tinted card with a row of headings above its texts.
QWidget* adviceCard(const QWidgetList& headings, const QWidgetList& texts)
{
    auto* card = new TintedCard(8);
    auto* row = new QHBoxLayout;
    for (QWidget* heading : headings)
        row->addWidget(heading, heading == headings.front() ? 1 : 0);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(12, 9, 12, 9);
    layout->setSpacing(4);
    layout->addLayout(row);
    for (QWidget* text : texts)
        layout->addWidget(text);
    layout->addStretch();
    return card;
}

} // namespace

DecideView::DecideView(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_confidence(plainLabel({})), m_cards(new QWidget),
      m_allFlips(new QCheckBox(tr("Show all"))), m_flips(plainLabel({})), m_holds(plainLabel({}, Tone::Muted)),
      m_question(new QComboBox), m_try(new QPushButton(tr("Try This Change"))),
      m_simulate(new QPushButton(tr("Simulate It"))), m_chart(new ChartView), m_savingText(plainLabel({}))
{
    m_confidence->setObjectName("confidence");
    m_flips->setObjectName("flips");
    m_savingText->setObjectName("saving");
    QLabel* sureHeading = plainLabel(tr("How sure it is"));
    QLabel* flipsHeading = plainLabel(tr("What would flip it"));
    for (QLabel* heading : {sureHeading, flipsHeading})
        setHeading(heading);
    for (QLabel* label : {m_confidence, m_flips, m_holds, m_savingText})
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
    m_try->setToolTip(tr("Adds a copy of the option with the marked change"));
    connect(m_try, &QPushButton::clicked, this, &DecideView::trySaving);
    m_simulate->setObjectName("simulateSaving");
    m_simulate->setToolTip(tr("Trains the marked change to measure its effect on quality. For an estimate, it trains "
                              "a small trial with and without the change."));
    connect(m_simulate, &QPushButton::clicked, this, &DecideView::simulateSaving);
    auto* exportButton = new QPushButton(tr("Export…"));
    connect(exportButton, &QPushButton::clicked, m_chart->exportAction(), &QAction::trigger);

    m_chart->setFooterVisible(false);
    m_chart->setTitleVisible(false);
    connect(m_chart, &ChartView::emptyActionTriggered, this, [this] { startRuns(window(), this->document()); });
    connect(m_chart, &ChartView::itemClicked, this, [this](int id) {
        m_saving = id;
        m_chart->setSelection({id});
        showSaving();
    });

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_question);
    controls->addWidget(m_try);
    controls->addWidget(m_simulate);
    controls->addStretch();
    controls->addWidget(compare);
    controls->addWidget(exportButton);
    auto* cards = new QHBoxLayout(m_cards);
    cards->setContentsMargins({});
    cards->setSpacing(10);
    cards->addWidget(adviceCard({sureHeading}, {m_confidence}), 1);
    cards->addWidget(adviceCard({flipsHeading, m_allFlips}, {m_flips, m_holds}), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 8);
    layout->setSpacing(8);
    layout->addWidget(m_cards);
    layout->addLayout(controls);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_savingText);
    for (QWidget* later : QWidgetList{m_cards, m_try, m_simulate})
        later->hide();
    m_chart->setChart({.plot = EmptyState{tr("Trying changes…")}});
    connect(m_allFlips, &QCheckBox::toggled, this, &DecideView::showBreakEvens);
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
    QStringList sentences = explanationOf(*m_results, m_advice.outcome, m_advice.finding, m_advice.swings);
    if (m_advice.range)
        sentences.prepend(confidenceSentence(*m_results, m_advice));
    m_confidence->setText(sentences.join(u' '));
    m_saving = std::max(0, std::min(m_saving, static_cast<int>(m_advice.savings.size()) - 1));
    showBreakEvens();
    showChart();
    m_cards->setVisible(m_advice.range.has_value());
}

void DecideView::showBreakEvens()
{
    QStringList flips;
    QStringList holds;
    for (const BreakEven& lever : m_advice.breakEvens) {
        if (lever.flips())
            flips << QStringLiteral("• ") + breakEvenSentence(*m_results, m_advice.outcome, lever);
        else
            holds << leverName(*m_results, m_advice.outcome, lever);
    }
    const bool hasMore = flips.size() > mostFlipsShown || (!flips.isEmpty() && !holds.isEmpty());
    const bool shortened = hasMore && !m_allFlips->isChecked();
    m_allFlips->setVisible(hasMore);
    m_flips->setText((shortened ? flips.mid(0, mostFlipsShown) : flips).join(u'\n'));
    QString remark;
    if (!holds.isEmpty() && !shortened)
        remark = tr("No plausible value of these flips it alone: %1.").arg(namesText(holds, holds.size()));
    else if (m_advice.range && baselineFor(*m_results, m_advice.outcome) == nullptr)
        remark = tr("Select an option that has the baseline's data and counts the same things, or use Compare Modes.");
    else if (m_advice.range && flips.isEmpty())
        remark = m_advice.finding.verdict ? tr("No single input flips it.") : tr("There is no winner to flip.");
    m_holds->setText(remark);
    m_flips->setVisible(!flips.isEmpty());
    m_holds->setVisible(!remark.isEmpty());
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
    showSaving();
}

void DecideView::showSaving()
{
    const Saving* saving = m_question->currentIndex() == WhatSaves ? markedSaving() : nullptr;
    m_try->setVisible(saving != nullptr);
    m_simulate->setVisible(saving != nullptr && saving->experiment);
    m_savingText->setVisible(saving != nullptr);
    if (saving != nullptr)
        m_savingText->setText(savingSentence(*m_results, m_advice.outcome, *saving));
}

const Saving* DecideView::markedSaving() const
{
    const bool listed = m_saving >= 0 && m_saving < std::ssize(m_advice.savings);
    return listed ? &m_advice.savings[static_cast<std::size_t>(m_saving)] : nullptr;
}

void DecideView::trySaving()
{
    const Saving* saving = markedSaving();
    if (saving == nullptr || m_results != document().sharedResults())
        return;
    attempt(window(), tr("The change cannot be made."),
            [&] { document().add(withSaving(document().study(), m_results->outcomes[m_advice.outcome], *saving)); });
}

/// The selection stays, so that the advice turns from unknown to measured when the runs end.
void DecideView::simulateSaving()
{
    const Saving* saving = markedSaving();
    if (saving == nullptr || m_results != document().sharedResults())
        return;
    std::vector<std::size_t> scenarios;
    attempt(window(), tr("The change cannot be simulated."), [&] {
        document().edit(tr("Simulate a change"), [&](Study& study) {
            scenarios = addExperiment(study, m_results->outcomes[m_advice.outcome], *saving);
        });
    });
    for (const std::size_t scenario : scenarios)
        startRuns(window(), document(), scenario);
}

} // namespace fedprint
