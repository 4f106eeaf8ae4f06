#include "widgets/presentation/presentation.h"

#include "models/carbon/carbon_charts.h"
#include "models/charts/period_text.h"
#include "models/charts/tradeoff_chart.h"
#include "models/document/study_document.h"
#include "models/document/study_ranges.h"
#include "models/trust/trust_charts.h"
#include "widgets/charts/chart_view.h"
#include "widgets/presentation/finding_slide.h"
#include "widgets/presentation/what_if_panel.h"
#include "widgets/style/theme.h"
#include "widgets/views/tradeoff_view.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QKeyEvent>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoStack>

namespace fedprint
{
namespace
{

enum Slide { FindingIndex, TradeoffIndex, FootprintIndex, TrustIndex };

constexpr qint64 burstMilliseconds = 900;
constexpr std::size_t barsOnSlide = 10;
constexpr std::size_t outlinesOnSlide = 3;

} // namespace

Presentation::Presentation(StudyDocument& document, QWidget* parent)
    : View(document, parent), m_tabs(new QTabBar), m_slides(new QStackedWidget), m_finding(new FindingSlide(document)),
      m_chart(new ChartView), m_whatIf(new WhatIfPanel(document)), m_shown(document.sharedResults())
{
    setWindowFlag(Qt::Window);
    setWindowTitle(tr("Presentation"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
    // The arrow keys turn the slides, unless a what-if control has the focus.
    m_chart->setFocusPolicy(Qt::NoFocus);
    m_tabs->setFocusPolicy(Qt::NoFocus);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    for (const QString& title : {tr("Finding"), tr("Trade-off"), tr("Footprint"), tr("Trust")})
        m_tabs->addTab(title);
    m_slides->addWidget(m_finding);
    m_slides->addWidget(m_chart);

    m_showWhatIf = addAction(tr("What If"), this, [this](bool shown) { m_whatIf->setVisible(shown); });
    m_showWhatIf->setCheckable(true);
    m_showWhatIf->setChecked(true);
    QAction* leave = addAction(tr("Exit"), QKeySequence(Qt::Key_Escape), this, &QWidget::close);
    // A presenter's remote sends these two, whatever has the focus.
    addAction(tr("Next"), QKeySequence(Qt::Key_PageDown), this, [this] { turn(1); });
    addAction(tr("Previous"), QKeySequence(Qt::Key_PageUp), this, [this] { turn(-1); });
    addAction(tr("Undo"), QKeySequence::Undo, &document.undoStack(), &QUndoStack::undo);

    QLabel* hint = plainLabel(tr("← → slide     ↑ ↓ option"), Tone::Muted);
    hint->setWordWrap(false);
    hint->setAlignment(Qt::AlignCenter);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_tabs);
    bar->addWidget(hint, 1);
    for (QAction* action : {m_showWhatIf, leave}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
        bar->addWidget(button);
    }
    auto* stage = new QVBoxLayout;
    stage->setContentsMargins(16, 12, 16, 8);
    stage->addWidget(m_slides, 1);
    stage->addLayout(bar);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addLayout(stage, 1);
    layout->addWidget(m_whatIf);
    setFocus();

    connect(m_tabs, &QTabBar::currentChanged, this, &View::requestRefresh);
    connect(&document, &StudyDocument::changed, this, &Presentation::noteEdit);
    connect(&document, &StudyDocument::replaced, this, [this] {
        m_studyReplaced = true;
        close();
    });
    connect(m_whatIf, &WhatIfPanel::entryFinished, this, qOverload<>(&QWidget::setFocus));
    connect(&document.ranges(), &StudyRanges::changed, this, &View::requestRefresh);
    connect(m_chart, &ChartView::emptyActionTriggered, this, [this] { startRuns(this, this->document()); });
    connect(m_chart, &ChartView::itemClicked, this,
            [this](int id) { this->document().selectOutcome(static_cast<std::size_t>(id)); });
}

void Presentation::noteEdit()
{
    const bool dragging = QApplication::mouseButtons().testFlag(Qt::LeftButton);
    const bool sameBurst =
        m_sinceEdit.isValid() && (!m_sinceEdit.hasExpired(burstMilliseconds) ||
                                  (dragging && m_editedByDrag && !m_sinceEdit.hasExpired(4 * burstMilliseconds)));
    if (!sameBurst)
        m_before = m_shown;
    m_editedByDrag = dragging;
    m_sinceEdit.start();
    m_shown = document().sharedResults();
    if (m_before && m_before->outcomes.size() != m_shown->outcomes.size())
        m_before.reset();
}

void Presentation::turn(int slides)
{
    const int next = std::clamp(m_tabs->currentIndex() + slides, 0, m_tabs->count() - 1);
    m_tabs->setCurrentIndex(m_tabs->isTabVisible(next) ? next : next + slides);
    setFocus();
}

void Presentation::stepScenario(int step)
{
    const std::size_t count = document().study().scenarios.size();
    document().select((document().selected() + (step > 0 ? 1 : count - 1)) % count);
}

Chart Presentation::chartFor(int slide)
{
    const Results& results = document().results();
    const std::size_t outcome = document().selectedOutcome();
    if (slide == FootprintIndex)
        return footprintChart(results, document().ranges().byOutcome(), outcome, barsOnSlide);
    if (slide == TrustIndex)
        return radarOf(results, proposalsOf(results, outcomesToCompare(results, outlinesOnSlide, outcome)));
    m_logarithmic = suitsLogAxis(results, m_logarithmic);
    Chart chart = liveTradeoffChart(document(), m_logarithmic);
    if (auto* now = std::get_if<ScatterPlot>(&chart.plot); now && m_before) {
        Chart before = tradeoffChart(*m_before, {.outcome = document().selectedOutcome()});
        if (auto* then = std::get_if<ScatterPlot>(&before.plot); then && then->y.column == now->y.column)
            now->previous = std::move(then->points);
    }
    return chart;
}

QString Presentation::changeText() const
{
    const std::size_t outcome = document().selectedOutcome();
    if (!m_before || !m_before->outcomes[outcome].grams || !m_shown->outcomes[outcome].grams)
        return {};
    const double before = meanGrams(m_before->outcomes[outcome]);
    const double now = meanGrams(m_shown->outcomes[outcome]);
    const QString period = periodText(*m_shown, m_shown->outcomes[outcome]);
    return before == now ? tr("CO₂e stays at %1 %2").arg(formatMass(now), period)
                         : tr("CO₂e: %1 → %2 %3").arg(formatMass(before), formatMass(now), period);
}

void Presentation::refresh()
{
    // Without a score there is no trade-off, and that slide would repeat the footprint's.
    const auto onlyEmits = [](const Outcome& outcome) { return outcome.grams && !outcome.score; };
    m_tabs->setTabVisible(TradeoffIndex, !std::ranges::all_of(document().results().outcomes, onlyEmits));
    const int slide = m_tabs->currentIndex();
    m_whatIf->showChange(changeText());
    m_slides->setCurrentIndex(slide == FindingIndex ? 0 : 1);
    if (slide == FindingIndex)
        return;
    m_chart->setChart(chartFor(slide));
    m_chart->setSelection({static_cast<int>(document().selectedOutcome())});
}

void Presentation::closeEvent(QCloseEvent* event)
{
    if (!m_studyReplaced && m_whatIf->hasWhatIfs()) {
        const QMessageBox::StandardButton answer =
            showMessage(this, QMessageBox::Question, tr("Apply the what-ifs to the study?"),
                        tr("Discard puts every option back as it was when the presentation began."),
                        QMessageBox::Apply | QMessageBox::Discard | QMessageBox::Cancel);
        if (answer == QMessageBox::Cancel)
            return event->ignore();
        if (answer == QMessageBox::Discard)
            m_whatIf->restore();
    }
    document().setEditsProject(true);
    event->accept();
}

void Presentation::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Space:
        return turn(1);
    case Qt::Key_Left:
    case Qt::Key_Backspace:
        return turn(-1);
    case Qt::Key_Home:
        return turn(-m_tabs->count());
    case Qt::Key_End:
        return turn(m_tabs->count());
    case Qt::Key_Down:
        return stepScenario(1);
    case Qt::Key_Up:
        return stepScenario(-1);
    case Qt::Key_W:
        return m_showWhatIf->trigger();
    default:
        View::keyPressEvent(event);
    }
}

void Presentation::resizeEvent(QResizeEvent* event)
{
    View::resizeEvent(event);
    const double textHeight = std::max(12.0, std::min(height() / 42.0, width() / 72.0));
    QFont controls = font();
    controls.setPixelSize(qRound(0.85 * textHeight));
    setFont(controls);
    m_finding->setTextHeight(textHeight);
    m_chart->setTextScale(textHeight / controls.pixelSize());
    m_whatIf->setFixedWidth(qRound(18.5 * textHeight));
}

void addPresentationActions(const FeatureHost& host)
{
    QAction* action = host.view->addAction(Presentation::tr("&Present"), QKeySequence(Qt::Key_F11), host.window,
                                           [window = host.window, &document = host.document] {
                                               auto* presentation = new Presentation(document, window);
                                               presentation->setAttribute(Qt::WA_DeleteOnClose);
                                               presentation->setWindowModality(Qt::WindowModal);
                                               presentation->setGeometry(window->screen()->geometry());
                                               presentation->showFullScreen();
                                               presentation->activateWindow();
                                           });
    action->setObjectName(QStringLiteral("present"));
    host.toolBar->addAction(action);
}

} // namespace fedprint
