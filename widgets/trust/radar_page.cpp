#include "widgets/trust/radar_page.h"

#include "models/document/study_document.h"
#include "models/registry/study_tables.h"
#include "models/trust/trust_charts.h"
#include "models/trust/trust_tree_model.h"
#include "widgets/charts/chart_view.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/style/theme.h"
#include "widgets/trust/marker_header.h"
#include "widgets/trust/outcome_picker.h"
#include "widgets/trust/pillar_list.h"
#include "widgets/trust/trust_detail_panel.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QTabWidget>
#include <QTreeView>

namespace fedprint
{

RadarPage::RadarPage(StudyDocument& document, QWidget* parent)
    : View(document, parent),
      m_pickers{new OutcomePicker(document, OutcomePicker::Selection, tr("The selected option")),
                new OutcomePicker(document, OutcomePicker::OptionalRival, tr("A second option to overlay")),
                new OutcomePicker(document, OutcomePicker::OptionalRival, tr("A third option to overlay"))},
      m_chart(new ChartView), m_model(new TrustTreeModel(this)), m_tree(new QTreeView),
      m_notes(plainLabel({}, Tone::Warning)), m_details(new TrustDetailPanel(document)), m_pillars(new PillarList),
      m_side(new QTabWidget)
{
    m_chart->setObjectName("trustRadar");
    m_chart->setExportName(QStringLiteral("radar"));
    m_chart->setTitleVisible(false);
    m_chart->setFooterVisible(false);
    m_chart->setNotesVisible(false); // The notes go under the table, which leaves the radar more room.
    m_notes->setObjectName("trustNotes");
    m_notes->setFont(smallerFont(m_notes->font()));
    m_tree->setObjectName("trustTree");
    m_tree->setAccessibleName(tr("Trust scores"));
    m_tree->setHeader(new MarkerHeader);
    m_tree->setModel(m_model);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(12);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionsMovable(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::Fixed);
    m_tree->header()->setSectionResizeMode(TrustTreeModel::NameColumn, QHeaderView::Stretch);
    m_tree->installEventFilter(this);

    auto* pickers = new QHBoxLayout;
    for (OutcomePicker* picker : m_pickers) {
        pickers->addWidget(picker, 1);
        connect(picker, &OutcomePicker::picked, this, &View::requestRefresh);
    }
    auto* body = new QHBoxLayout;
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_side->setObjectName("trustSide");
    m_side->setDocumentMode(true);
    m_side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_side->addTab(m_pillars, tr("In plain words"));
    m_side->addTab(m_tree, tr("Metrics and weights"));
    body->addWidget(m_chart, 9);
    auto* figures = new QVBoxLayout;
    figures->addWidget(m_side, 1);
    figures->addWidget(m_notes);
    body->addLayout(figures, 11);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(pickers);
    layout->addLayout(body, 1);
    layout->addWidget(m_details);
    m_details->hide();

    connect(m_side, &QTabWidget::currentChanged, this,
            [this] { m_details->setVisible(m_side->currentWidget() == m_tree); });
    connect(m_chart, &ChartView::spokeClicked, this, &RadarPage::openPillar);
    connect(m_chart, &ChartView::itemClicked, this,
            [this](int outcome) { this->document().selectOutcome(static_cast<std::size_t>(outcome)); });
    connect(m_tree, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        const QModelIndex row = index.siblingAtColumn(TrustTreeModel::NameColumn);
        m_tree->expand(row);
        if (const int children = m_model->rowCount(row); children > 0)
            m_tree->scrollTo(m_model->index(children - 1, 0, row));
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RadarPage::explainCurrent);
}

std::optional<Table> RadarPage::table() const
{
    return studyTable("trust").build(document().results());
}

void RadarPage::refresh()
{
    std::vector<std::size_t> shown;
    std::vector<OutcomePicker*> showing;
    for (OutcomePicker* picker : m_pickers) {
        if (const auto outcome = picker->refill(shown)) {
            shown.push_back(*outcome);
            showing.push_back(picker);
        }
    }
    const Results& results = document().results();
    const std::vector<Proposal> proposals = proposalsOf(results, shown);
    m_chart->setChart(radarOf(results, proposals));
    m_notes->setText(m_chart->chart().notes.join(u' '));
    m_notes->setVisible(!m_notes->text().isEmpty());
    const std::vector<SeriesStyle> styles = trustStyles(results, proposals);
    for (std::size_t place = 0; place < styles.size(); ++place)
        showing[place]->markCurrent(styles[place]);
    m_model->setProposals(proposals, styles);
    if (!proposals.empty())
        m_pillars->describe(results, proposals.front());
    fitColumns();
    explainCurrent();
}

bool RadarPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitColumns();
    return View::eventFilter(watched, event);
}

void RadarPage::openPillar(int spoke)
{
    const QModelIndex pillar = m_model->indexOf(trustNodes()[trustPillars().at(static_cast<std::size_t>(spoke))]);
    m_side->setCurrentWidget(m_tree);
    m_tree->collapseAll();
    m_tree->expand(pillar);
    m_tree->setCurrentIndex(pillar);
    m_tree->scrollTo(m_model->index(m_model->rowCount(pillar) - 1, 0, pillar));
}

void RadarPage::explainCurrent()
{
    if (!m_model->proposals().empty())
        m_details->explain(TrustTreeModel::nodeAt(m_tree->currentIndex()), m_model->proposals());
}

// Scores and weights always show. Raw values and then input kinds join as room allows; the panel below has both.
void RadarPage::fitColumns()
{
    const auto widthOf = [this](int characters) { return characters * fontMetrics().horizontalAdvance(u'0'); };
    const int proposals = std::max(1, static_cast<int>(m_model->proposals().size()));
    const int weight = std::max(widthOf(7), m_tree->header()->sectionSizeHint(TrustTreeModel::WeightColumn));
    const int raw = widthOf(12);
    const int kind = widthOf(9);
    const int score = widthOf(8);
    int spare = m_tree->width() - widthOf(24) - weight - proposals * score;
    const auto claim = [&spare](int width) {
        const bool fits = spare >= width;
        spare -= fits ? width : 0;
        return fits;
    };
    const bool showsRaw = claim(proposals * raw);
    m_tree->setColumnHidden(TrustTreeModel::KindColumn, !(showsRaw && claim(kind)));
    m_tree->setColumnWidth(TrustTreeModel::KindColumn, kind);
    m_tree->setColumnWidth(TrustTreeModel::WeightColumn, weight);
    for (int proposal = 0; proposal < TrustTreeModel::MostProposals; ++proposal) {
        m_tree->setColumnHidden(TrustTreeModel::scoreColumn(proposal), proposal >= proposals);
        m_tree->setColumnHidden(TrustTreeModel::rawColumn(proposal), proposal >= proposals || !showsRaw);
        m_tree->setColumnWidth(TrustTreeModel::scoreColumn(proposal), score + std::clamp(spare / proposals, 0, score));
        m_tree->setColumnWidth(TrustTreeModel::rawColumn(proposal), raw);
    }
}

} // namespace fedprint
