#include "widgets/sweeps/sweep_view.h"

#include "models/document/study_document.h"
#include "widgets/charts/chart_view.h"
#include "widgets/window/dialogs.h"
#include "widgets/window/feature_host.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace fedprint
{
namespace
{

// An item's data is the index of a value to hold the axis at, or one of these.
enum RoleItem { AcrossItem = -1, LinesItem = -2, OverItem = -3 };

constexpr int choicesInRow = 3;

} // namespace

SweepView::SweepView(const FeatureHost& host, QWidget* parent)
    : ChartPanel(host.document, QStringLiteral("sweep"), parent),
      m_kind(addChoice(
          QStringLiteral("kind"), tr("Chart"),
          {tr("Curves"), tr("Heat map"), tr("Degradation"), tr("Standard deviation"), tr("CO₂e per point gained")})),
      m_measure(addChoice(QStringLiteral("measure"), tr("Measure"), {tr("Quality"), tr("CO₂e"), tr("Carbon Cost")}))
{
    auto* edit = new QPushButton(tr("Edit Sweep…"));
    addControl(edit);
    auto* axes = new QWidget;
    m_axisGrid = new QGridLayout(axes);
    m_axisGrid->setContentsMargins({});
    m_axisGrid->setColumnStretch(choicesInRow, 1);
    addRow(axes);

    selectOnClick();
    connect(edit, &QPushButton::clicked, this, [&host] { host.editSweep->trigger(); });
    connect(&chartView(), &ChartView::emptyActionTriggered, this, [this, &host] {
        if (std::get<EmptyState>(chartView().chart().plot).action != nothingRunState(document().results()).action)
            host.editSweep->trigger();
        else
            startRuns(this, document(), document().selected());
    });
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] { m_options = {}; });
}

void SweepView::refresh()
{
    m_options.kind = static_cast<SweepKind>(m_kind->currentIndex());
    m_options.measure = static_cast<SweepMeasure>(m_measure->currentIndex());
    m_options.outcome = document().selectedOutcome();
    const SweepGrid grid(document().results(), m_options.outcome);
    m_kind->setEnabled(!grid.axes().empty());
    m_measure->setEnabled(!grid.axes().empty());
    m_measure->setVisible(m_options.kind == SweepKind::Curves || m_options.kind == SweepKind::HeatMap);
    showAxes(grid, sweepRoles(grid, m_options));
    showOutcomes(sweepChart(document().results(), m_options));
}

void SweepView::showAxes(const SweepGrid& grid, const SweepRoles& roles)
{
    const std::size_t count = grid.axes().size() > 1 ? grid.axes().size() : 0;
    std::vector<std::vector<std::pair<QString, int>>> items(count);
    QStringList texts;
    for (std::size_t axis = 0; axis < count; ++axis) {
        const auto& [key, values] = grid.axes()[axis];
        const QString title = settingTitle(key);
        items[axis].emplace_back(tr("%1: across").arg(title), AcrossItem);
        if (roles.lines)
            items[axis].emplace_back(
                (m_options.kind == SweepKind::HeatMap ? tr("%1: rows") : tr("%1: lines")).arg(title), LinesItem);
        if (roles.over)
            items[axis].emplace_back(tr("%1: compared").arg(title), OverItem);
        // An axis can be held at one value only if there are more axes than roles.
        if (count > 1U + roles.lines.has_value() + roles.over.has_value())
            for (int index = 0; index < std::ssize(values); ++index)
                items[axis].emplace_back(tr("%1: %2").arg(title, sweptValueText({key, values[index]})), index);
        for (const auto& [text, data] : items[axis])
            texts << text;
    }
    if (std::exchange(m_shownItems, texts) != texts) {
        qDeleteAll(std::exchange(m_axisChoices, {}));
        for (std::size_t axis = 0; axis < count; ++axis) {
            QComboBox* choice = m_axisChoices.emplace_back(new QComboBox);
            choice->setObjectName(QString::fromStdString("axis:" + grid.axes()[axis].key));
            choice->setAccessibleName(settingTitle(grid.axes()[axis].key));
            choice->setMinimumWidth(120);
            for (const auto& [text, data] : items[axis])
                choice->addItem(text, data);
            connect(choice, &QComboBox::activated, this,
                    [this, axis, choice] { choose(axis, choice->currentData().toInt()); });
            m_axisGrid->addWidget(choice, static_cast<int>(axis) / choicesInRow, static_cast<int>(axis) % choicesInRow);
        }
    }
    m_axisGrid->parentWidget()->setVisible(count > 0);
    const SweepGrid::Place place = grid.placeOf(m_options.outcome);
    for (std::size_t axis = 0; axis < count; ++axis) {
        const int item = axis == roles.across  ? AcrossItem
                         : axis == roles.lines ? LinesItem
                         : axis == roles.over  ? OverItem
                                               : static_cast<int>(place[axis]);
        m_axisChoices[axis]->setCurrentIndex(m_axisChoices[axis]->findData(item));
    }
}

void SweepView::choose(std::size_t axis, int item)
{
    const SweepGrid grid(document().results(), document().selectedOutcome());
    if (axis >= grid.axes().size())
        return;
    SweepRoles roles = sweepRoles(grid, m_options);
    // The axis that had the wanted role takes this one's; one that is freed goes to the first axis without any.
    std::optional<std::size_t>* wanted = item == AcrossItem  ? &roles.across
                                         : item == LinesItem ? &roles.lines
                                         : item == OverItem  ? &roles.over
                                                             : nullptr;
    std::optional<std::size_t> heir = wanted ? *wanted : std::nullopt;
    for (std::size_t other = 0; !heir && other < grid.axes().size(); ++other)
        if (roles.holds(other))
            heir = other;
    for (std::optional<std::size_t>* role : {&roles.across, &roles.lines, &roles.over})
        if (*role == axis)
            *role = heir;
    if (wanted)
        *wanted = axis;
    const auto keyOf = [&grid](const std::optional<std::size_t>& role) {
        return role ? grid.axes()[*role].key : std::string();
    };
    m_options.across = keyOf(roles.across);
    m_options.lines = keyOf(roles.lines);
    m_options.over = keyOf(roles.over);
    if (item >= 0 && item < std::ssize(grid.axes()[axis].values)) {
        SweepGrid::Place place = grid.placeOf(document().selectedOutcome());
        place[axis] = static_cast<std::size_t>(item);
        document().selectOutcome(grid.outcomeAt(place));
    }
    requestRefresh();
}

} // namespace fedprint
