#pragma once

#include "models/base/palette.h"
#include "simulation/analysis/results.h"

#include <QComboBox>

namespace fedprint
{

class OutcomeListModel;
class StudyDocument;

/// Chooses one of the study's outcomes. The choice outlasts edits, which renumber them.
class OutcomePicker : public QComboBox
{
    Q_OBJECT

public:
    enum Role {
        Selection, ///< Shows and sets the document's selection.
        Rival,     ///< Another to compare with.
        OptionalRival,
    };

    OutcomePicker(StudyDocument& document, Role role, const QString& name);

    /// Lists the outcomes anew and returns the one to show: the user's choice, unless that is gone or `taken`, and
    /// then the likeliest that is not taken.
    std::optional<std::size_t> refill(const std::vector<std::size_t>& taken = {});
    /// Shows the current outcome with the style that a chart gave it.
    void markCurrent(const SeriesStyle& style);

Q_SIGNALS:
    void picked();

private:
    struct Key {
        ScenarioId scenario = ScenarioId::None;
        std::vector<Assignment> swept;

        bool operator==(const Key&) const = default;
    };

    Key keyOf(std::size_t outcome) const;
    void pick(int row);
    std::optional<std::size_t> outcomeToShow(const std::vector<std::size_t>& taken) const;

    StudyDocument& m_document;
    Role m_role;
    OutcomeListModel* m_outcomes;
    std::optional<Key> m_choice;
    bool m_declined = false;
};

} // namespace fedprint
