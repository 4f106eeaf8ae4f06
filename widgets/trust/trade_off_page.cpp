#include "widgets/trust/trade_off_page.h"

#include "models/document/study_document.h"
#include "models/trust/trust_tables.h"
#include "models/trust/trust_trade_offs.h"
#include "widgets/charts/chart_view.h"
#include "widgets/trust/outcome_picker.h"
#include "widgets/trust/text_grid_view.h"
#include "widgets/window/dialogs.h"

#include <QBoxLayout>
#include <QLabel>

namespace fedprint
{
namespace
{

/// Lists the measures, and returns the one to plot: the user's choice while it is among them, else the usual one.
std::string offerMeasures(QComboBox& box, std::vector<TrustMeasure> measures, const std::optional<QString>& chosen,
                          const std::string& usual)
{
    std::ranges::copy(trustMeasures(), std::back_inserter(measures));
    box.clear();
    for (const TrustMeasure& measure : measures)
        box.addItem(measure.label, QString::fromStdString(measure.id));
    const int row = chosen ? box.findData(*chosen) : -1;
    box.setCurrentIndex(row >= 0 ? row : box.findData(QString::fromStdString(usual)));
    return box.currentData().toString().toStdString();
}

} // namespace

TrustTradeOffPage::TrustTradeOffPage(StudyDocument& document, QWidget* parent)
    : View(document, parent),
      m_anchor(new OutcomePicker(document, OutcomePicker::Selection, tr("The selected option"))), m_y(new QComboBox),
      m_x(new QComboBox), m_chart(new ChartView), m_grid(new TextGridView("trustCases", tr("Each option's scores")))
{
    m_y->setObjectName("trustY");
    m_x->setObjectName("trustX");
    m_y->setAccessibleName(tr("Vertical axis"));
    m_x->setAccessibleName(tr("Horizontal axis"));
    m_chart->setObjectName("trustTradeOffs");
    m_chart->setExportName(QStringLiteral("trust-tradeoffs"));
    m_chart->setFooterVisible(false);

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_anchor, 1);
    controls->addWidget(m_y, 1);
    controls->addWidget(new QLabel(tr("against")));
    controls->addWidget(m_x, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(controls);
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout->addWidget(m_chart, 5);
    layout->addWidget(m_grid, 2);

    connect(m_x, &QComboBox::activated, this, [this] {
        m_chosenX = m_x->currentData().toString();
        requestRefresh();
    });
    connect(m_y, &QComboBox::activated, this, [this] {
        m_chosenY = m_y->currentData().toString();
        requestRefresh();
    });
    connect(m_chart, &ChartView::itemClicked, this,
            [this](int outcome) { this->document().selectOutcome(static_cast<std::size_t>(outcome)); });
    connect(m_chart, &ChartView::emptyActionTriggered, this, [this] { startRuns(this, this->document()); });
}

void TrustTradeOffPage::refresh()
{
    const std::shared_ptr<const Results> results = document().sharedResults();
    const std::size_t anchor = m_anchor->refill().value_or(0);
    const std::vector<TrustMeasure> swept = sweptMeasures(*results, anchor);
    const std::string x = offerMeasures(*m_x, swept, m_chosenX, swept.empty() ? "co2e_g" : swept.front().id);
    const std::string y = offerMeasures(*m_y, {{"", tr("All pillars")}}, m_chosenY, swept.empty() ? "trust" : "");

    // Every case of a sweep is scored, and again as each of its runs ends.
    m_task.start([this, results, anchor, x, y](const std::stop_token&) -> std::function<void()> {
        struct Shown {
            Chart chart;
            TextGrid grid;
            std::optional<Table> table;
        };
        const auto shown = std::make_shared<Shown>();
        try {
            const std::vector<Proposal> proposals = tradeOffCases(*results, anchor, x);
            shown->chart = tradeOffChartOf(*results, proposals, x, y);
            shown->grid = pillarGrid(proposals);
            shown->table = pillarTable(*results, proposals);
        } catch (const std::exception& error) {
            shown->chart = Chart{.plot = EmptyState{QString::fromUtf8(error.what())}};
        }
        return [this, anchor, shown] {
            m_chart->setChart(std::move(shown->chart));
            m_chart->setSelection({static_cast<int>(anchor)});
            m_grid->setGrid(std::move(shown->grid), -1);
            m_table = std::move(shown->table);
        };
    });
}

} // namespace fedprint
