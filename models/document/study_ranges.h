#pragma once

#include "simulation/analysis/uncertainty.h"

#include <QObject>

namespace fedprint
{

class LatestTask;
class StudyDocument;

/// Under a dragged slider a large study needs every core for its totals, so background work on it first waits for a
/// pause. Returns false if a later change has stopped that work.
bool waitForRest(const Results& results, const std::stop_token& stop);

/// A document's ranges, worked out off the GUI thread after each change.
class StudyRanges : public QObject
{
    Q_OBJECT

public:
    /// Views share the one that StudyDocument::ranges() returns.
    explicit StudyRanges(StudyDocument& document);

    /// The range of each outcome of the document's present results. Until changed(), the last ranges are stretched to
    /// the new totals, so that whiskers follow a slider; there are none for an outcome that is new.
    const Ranges& byOutcome() const;
    /// Whether the ranges were drawn from the present results.
    bool isCurrent() const;

Q_SIGNALS:
    void changed();

private:
    void recompute();

    StudyDocument& m_document;
    LatestTask* m_task;
    std::shared_ptr<const Results> m_drawnFrom;
    Ranges m_drawn;
    mutable Ranges m_stretched;
};

} // namespace fedprint
