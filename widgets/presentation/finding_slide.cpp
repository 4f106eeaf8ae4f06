#include "widgets/presentation/finding_slide.h"

#include "models/base/latest_task.h"
#include "models/document/study_document.h"
#include "models/document/study_ranges.h"
#include "models/report/overview.h"
#include "models/report/summary.h"
#include "widgets/charts/chart_view.h"
#include "widgets/style/theme.h"
#include "widgets/views/option_table_view.h"
#include "widgets/views/tradeoff_view.h"
#include "widgets/window/dialogs.h"

#include <QBoxLayout>
#include <QLabel>

namespace fedprint
{

FindingSlide::FindingSlide(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_question(addLabel(QStringLiteral("question"), 0.9, true)),
      m_finding(addLabel(QStringLiteral("verdict"), 1.25)),
      m_recommendation(addLabel(QStringLiteral("recommendation"), 0.9)), m_options(new OptionTableView(document)),
      m_tradeoff(new ChartView), m_radar(new ChartView), m_advice(addLabel(QStringLiteral("advice"), 0.78)),
      m_footer(addLabel(QStringLiteral("footer"), 0.65, true)), m_task(new LatestTask(this))
{
    setTone(m_recommendation, Tone::Good);
    auto* charts = new QHBoxLayout;
    charts->addWidget(m_tradeoff, 11);
    charts->addWidget(m_radar, 9);
    // The arrow keys turn the slides.
    m_options->setFocusPolicy(Qt::NoFocus);
    for (ChartView* chart : {m_tradeoff, m_radar}) {
        chart->setFocusPolicy(Qt::NoFocus);
        chart->setFooterVisible(false);
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(chart, &ChartView::itemClicked, this,
                [this](int id) { this->document().selectOutcome(static_cast<std::size_t>(id)); });
    }
    m_radar->setCaption(tr("Trust"));
    m_radar->setNotesVisible(false);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 4, 16, 0);
    layout->setSpacing(4);
    for (QLabel* label : {m_question, m_finding, m_recommendation})
        layout->addWidget(label);
    layout->addWidget(m_options);
    layout->addLayout(charts, 1);
    layout->addWidget(m_advice);
    layout->addWidget(m_footer);
    connect(&document.ranges(), &StudyRanges::changed, this, &View::requestRefresh);
    connect(m_tradeoff, &ChartView::emptyActionTriggered, this, [this] { startRuns(this, this->document()); });
}

QLabel* FindingSlide::addLabel(const QString& name, double scale, bool muted)
{
    QLabel* label = plainLabel({}, muted ? Tone::Muted : Tone::Normal, this);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignTop);
    m_scales.emplace_back(label, scale);
    return label;
}

void FindingSlide::setTextHeight(double height)
{
    const auto scaleFont = [height](QWidget* widget, double scale, bool strong = false) {
        QFont font = widget->font();
        font.setPixelSize(qRound(height * scale));
        font.setWeight(strong ? QFont::DemiBold : QFont::Normal);
        widget->setFont(font);
    };
    for (const auto& [label, scale] : m_scales)
        scaleFont(label, scale, label == m_finding || label == m_recommendation);
    scaleFont(m_options, 0.82);
    scaleFont(m_tradeoff, 0.78);
    scaleFont(m_radar, 0.78);
    // Two lines are reserved, so that the charts do not jump while a slider changes the text.
    for (QLabel* label : {m_finding, m_advice})
        label->setMinimumHeight(2 * label->fontMetrics().lineSpacing());
}

void FindingSlide::refresh()
{
    const std::shared_ptr<const Results> results = document().sharedResults();
    const std::size_t selected = document().selectedOutcome();
    // The baseline has nothing to be compared with, so it keeps the study's own finding.
    const std::size_t outcome = selected == results->baseline ? leadingOutcome(*results) : selected;
    m_question->setText(QString::fromStdString(document().study().title));
    m_finding->setText(findingOf(*results, outcome).sentence);
    m_footer->setText((m_options->refresh() + u' ' + footerOf(*results)).trimmed());
    m_logarithmic = suitsLogAxis(*results, m_logarithmic);
    m_tradeoff->setChart(liveTradeoffChart(document(), m_logarithmic));
    m_tradeoff->setCaption(overviewCaption(m_tradeoff->chart()));
    m_radar->setChart(overviewRadar(*results, outcome));
    for (ChartView* chart : {m_tradeoff, m_radar})
        chart->setSelection({static_cast<int>(selected)});
    // Greyed until the advice for these figures arrives.
    m_advice->setEnabled(false);
    m_task->start([this, results, outcome](const std::stop_token& stop) -> std::function<void()> {
        QStringList lines;
        if (results->outcomes[outcome].grams) {
            const Advice advice = adviceFor(*results, outcome, stop);
            if (const QStringList flips = flipSentences(*results, advice, 1); !flips.isEmpty())
                lines << tr("What would flip it: %1").arg(flips.front());
            else
                lines << savingSentences(*results, advice, 1);
            lines << (advice.finding.flagsSentence() + u' ' + advice.finding.leftOut).trimmed();
        }
        return [this, lines, recommendation = recommendationOf(*results, outcome)] {
            m_recommendation->setText(recommendation);
            m_advice->setText(lines.join(u'\n'));
            m_advice->setEnabled(true);
        };
    });
}

} // namespace fedprint
