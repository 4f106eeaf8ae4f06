#include "widgets/trust/outcome_picker.h"

#include "models/document/study_document.h"
#include "models/trust/outcome_list_model.h"
#include "models/trust/trust_charts.h"

#include <QListView>

namespace fedprint
{

OutcomePicker::OutcomePicker(StudyDocument& document, Role role, const QString& name)
    : m_document(document), m_role(role), m_outcomes(new OutcomeListModel(role == OptionalRival, this))
{
    setModel(m_outcomes);
    if (auto* list = qobject_cast<QListView*>(view()))
        list->setUniformItemSizes(true);
    setAccessibleName(name);
    setToolTip(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(8);
    connect(this, &QComboBox::activated, this, &OutcomePicker::pick);
    connect(&document, &StudyDocument::replaced, this, [this] {
        m_choice.reset();
        m_declined = false;
    });
}

OutcomePicker::Key OutcomePicker::keyOf(std::size_t outcome) const
{
    const Outcome& point = m_document.results().outcomes[outcome];
    return {m_document.results().first(point).scenario.id, point.swept};
}

void OutcomePicker::pick(int row)
{
    const auto outcome = static_cast<std::size_t>(row);
    m_declined = outcome >= m_document.results().outcomes.size();
    if (!m_declined && m_role == Selection)
        m_document.selectOutcome(outcome);
    else if (!m_declined)
        m_choice = keyOf(outcome);
    Q_EMIT picked();
}

std::optional<std::size_t> OutcomePicker::outcomeToShow(const std::vector<std::size_t>& taken) const
{
    if (m_role == Selection)
        return m_document.selectedOutcome();
    if (m_declined && m_role == OptionalRival)
        return std::nullopt;
    const Results& results = m_document.results();
    const auto isFree = [&taken](std::size_t outcome) { return std::ranges::find(taken, outcome) == taken.end(); };
    for (std::size_t outcome = 0; m_choice && outcome < results.outcomes.size(); ++outcome) {
        if (keyOf(outcome) == m_choice && isFree(outcome))
            return outcome;
    }
    for (const std::size_t outcome : outcomesToCompare(results, taken.size() + 1, m_document.selectedOutcome())) {
        if (isFree(outcome))
            return outcome;
    }
    return std::nullopt;
}

std::optional<std::size_t> OutcomePicker::refill(const std::vector<std::size_t>& taken)
{
    m_outcomes->setResults(m_document.sharedResults());
    const std::optional<std::size_t> shown = outcomeToShow(taken);
    setCurrentIndex(shown ? static_cast<int>(*shown) : m_role == OptionalRival ? count() - 1 : -1);
    return shown;
}

void OutcomePicker::markCurrent(const SeriesStyle& style)
{
    m_outcomes->markRow(currentIndex(), style);
}

} // namespace fedprint
