#pragma once

#include "models/base/table.h"

#include <QWidget>

namespace fedprint
{

class ChartView;
class StudyDocument;

/// A panel that shows the document. It is refreshed after the document or the selection changes: once for a burst of
/// changes, and not while hidden.
class View : public QWidget
{
    Q_OBJECT

public:
    explicit View(StudyDocument& document, QWidget* parent = nullptr);

    /// What File > Export Table writes; without one, that exports the visible chart's data. May throw InputError.
    virtual std::optional<Table> table() const { return std::nullopt; }
    /// What stands above the tabs while this one is open, in place of the finding on carbon. The caller owns it.
    virtual QWidget* createHeadline() const { return nullptr; }
    /// Null when no chart is showing.
    ChartView* visibleChart() const;

    /// Schedules a refresh for another cause, such as a run's progress or one of the view's own controls.
    void requestRefresh();

protected:
    StudyDocument& document() const { return m_document; }
    virtual void refresh() = 0;
    /// The chart that File > Export acts on, if the view has one.
    virtual ChartView* mainChart() const { return nullptr; }

    bool event(QEvent* event) override;

private:
    void refreshIfStale();

    StudyDocument& m_document;
    bool m_stale = true;
};

} // namespace fedprint
