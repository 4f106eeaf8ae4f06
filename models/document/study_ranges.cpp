#include "models/document/study_ranges.h"

#include "models/base/latest_task.h"
#include "models/document/study_document.h"

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace fedprint
{

bool waitForRest(const Results& results, const std::stop_token& stop)
{
    constexpr std::size_t manyOutcomes = 200;
    constexpr std::chrono::milliseconds rest(300);
    if (results.outcomes.size() > manyOutcomes) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any().wait_for(lock, stop, rest, [] { return false; });
    }
    return !stop.stop_requested();
}

StudyRanges::StudyRanges(StudyDocument& document)
    : QObject(&document), m_document(document), m_task(new LatestTask(this))
{
    connect(&document, &StudyDocument::replaced, this, [this] { m_drawnFrom = nullptr; });
    connect(&document, &StudyDocument::changed, this, &StudyRanges::recompute);
    recompute();
}

bool StudyRanges::isCurrent() const
{
    return m_drawnFrom == m_document.sharedResults();
}

const Ranges& StudyRanges::byOutcome() const
{
    if (isCurrent())
        return m_drawn;
    const Results& results = m_document.results();
    m_stretched.assign(results.outcomes.size(), std::nullopt);
    if (!m_drawnFrom || m_drawn.size() != m_stretched.size())
        return m_stretched;
    for (std::size_t index = 0; index < m_stretched.size(); ++index) {
        const Outcome& now = results.outcomes[index];
        const Outcome& before = m_drawnFrom->outcomes[index];
        const std::optional<OutcomeRange>& drawn = m_drawn[index];
        if (!drawn || !now.grams || meanGrams(before) <= 0)
            continue;
        const Footprint& is = results.first(now).footprint;
        const Footprint& was = m_drawnFrom->first(before).footprint;
        if (is.groups.size() != was.groups.size())
            continue;
        const auto stretch = [](GramsRange& range, double from, double to) {
            range = from > 0 ? GramsRange{range.low * to / from, range.high * to / from} : GramsRange{to, to};
        };
        OutcomeRange& range = m_stretched[index].emplace(*drawn);
        stretch(range.total, meanGrams(before), meanGrams(now));
        for (std::size_t term = 0; term < termCount; ++term)
            stretch(range.terms[term], was.total.grams[term], is.total.grams[term]);
        for (std::size_t site = 0; site < range.sites.size(); ++site)
            stretch(range.sites[site], billAt(was, site).totalGrams(), billAt(is, site).totalGrams());
    }
    return m_stretched;
}

void StudyRanges::recompute()
{
    m_task->start([this, results = m_document.sharedResults()](const std::stop_token& stop) {
        waitForRest(*results, stop);
        return [this, results, ranges = rangesOf(*results, stop)] {
            m_drawnFrom = results;
            m_drawn = ranges;
            Q_EMIT changed();
        };
    });
}

} // namespace fedprint
