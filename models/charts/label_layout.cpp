#include "models/charts/label_layout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <numeric>

namespace fedprint
{
namespace
{

/// The distances from the anchor at which a label is tried, as multiples of the gap.
constexpr std::array labelRings{1.0, 2.2, 3.4, 4.8, 6.5, 8.5, 11.0, 14.0, 17.5, 21.5, 26.0, 31.0, 37.0, 44.0};
/// Directions in 24ths of a turn from the right, the best first. The nearest ring tries only the first eight.
constexpr std::array labelDirections{0,  12, 18, 6,  21, 3, 15, 9, 23, 1, 13, 11,
                                     22, 2,  14, 10, 20, 4, 16, 8, 19, 5, 17, 7};

/// Liang and Barsky's clipping test.
bool lineCrosses(const QLineF& line, const QRectF& box)
{
    double enter = 0;
    double leave = 1;
    const auto within = [&](double start, double step, double low, double high) {
        if (step == 0)
            return start >= low && start <= high;
        const double first = (low - start) / step;
        const double second = (high - start) / step;
        enter = std::max(enter, std::min(first, second));
        leave = std::min(leave, std::max(first, second));
        return enter <= leave;
    };
    return within(line.x1(), line.dx(), box.left(), box.right()) &&
           within(line.y1(), line.dy(), box.top(), box.bottom());
}

QPointF nearestOn(const QRectF& box, const QPointF& point)
{
    return {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())};
}

QRectF boxTowards(const LabelRequest& request, int direction, double distance)
{
    const double angle = direction * std::numbers::pi / 12;
    const QPointF heading(std::cos(angle), std::sin(angle));
    const auto side = [](double part) { return std::clamp(part * 2.5, -1.0, 1.0) / 2; };
    QRectF box({}, request.size);
    box.moveCenter(request.anchor + heading * distance +
                   QPointF(side(heading.x()) * box.width(), side(heading.y()) * box.height()));
    return box;
}

class LabelPlacer
{
public:
    LabelPlacer(const std::vector<LabelRequest>& requests, const LabelRoom& room)
        : m_requests(requests), m_room(room), m_placed(requests.size())
    {
    }

    std::vector<std::optional<PlacedLabel>> placeAll()
    {
        // The later passes let each label move now that it can see where all the others went.
        for (int pass = 0; pass < 3; ++pass)
            for (std::size_t index = 0; index < m_requests.size(); ++index) {
                m_placed[index].reset();
                m_placed[index] = bestPlace(m_requests[index]);
            }
        return m_placed;
    }

private:
    bool isFree(const QRectF& box) const
    {
        const QRectF wide = box.adjusted(-m_room.gap / 2, 0, m_room.gap / 2, 0);
        return m_room.bounds.contains(box) &&
               std::ranges::none_of(m_placed,
                                    [&](const auto& other) { return other && other->box.intersects(wide); }) &&
               std::ranges::none_of(m_room.taken, [&](const QRectF& other) { return other.intersects(box); });
    }

    /// The penalty of a position, apart from its distance, as a multiple of the gap.
    double clutter(const LabelRequest& request, const PlacedLabel& label) const
    {
        double cost = label.leader ? 1.5 : 0;
        for (const QLineF& line : m_room.lines)
            cost += lineCrosses(line, label.box) ? 3 : 0;
        for (const auto& other : m_placed) {
            if (!other)
                continue;
            cost += other->leader && lineCrosses(*other->leader, label.box) ? 24 : 0;
            cost += label.leader && lineCrosses(*label.leader, other->box) ? 24 : 0;
            if (label.leader && other->leader &&
                label.leader->intersects(*other->leader) == QLineF::BoundedIntersection)
                cost += 4;
        }
        // Without a leader, a label as near to another point as to its own could be read as that point's.
        for (const LabelRequest& other : m_requests) {
            if (QLineF(other.anchor, request.anchor).length() < 1)
                continue;
            if (QLineF(other.anchor, nearestOn(label.box, other.anchor)).length() < 1.3 * m_room.gap)
                cost += label.leader ? 1 : 3;
            if (label.leader && lineCrosses(*label.leader, QRectF(other.anchor, other.anchor)
                                                               .adjusted(-m_room.gap / 2, -m_room.gap / 2,
                                                                         m_room.gap / 2, m_room.gap / 2)))
                cost += 3;
        }
        return cost;
    }

    std::optional<PlacedLabel> bestPlace(const LabelRequest& request) const
    {
        std::optional<PlacedLabel> best;
        double lowest = std::numeric_limits<double>::infinity();
        for (const double ring : labelRings) {
            const bool beside = ring == labelRings.front();
            for (std::size_t rank = 0; rank < (beside ? 8 : labelDirections.size()); ++rank) {
                double cost = ring + 0.04 * static_cast<double>(rank);
                if (cost >= lowest)
                    return best;
                PlacedLabel label{boxTowards(request, labelDirections[rank], ring * m_room.gap)};
                if (!isFree(label.box))
                    continue;
                if (!beside)
                    label.leader = QLineF(request.anchor, nearestOn(label.box, request.anchor));
                cost += clutter(request, label);
                if (cost < lowest) {
                    lowest = cost;
                    best = label;
                }
            }
        }
        return best;
    }

    const std::vector<LabelRequest>& m_requests;
    const LabelRoom& m_room;
    std::vector<std::optional<PlacedLabel>> m_placed;
};

} // namespace

std::vector<std::optional<PlacedLabel>> placeLabels(const std::vector<LabelRequest>& requests, const LabelRoom& room)
{
    return LabelPlacer(requests, room).placeAll();
}

QRectF boxAlongLevel(const QRectF& bounds, double y, const QSizeF& size, const std::vector<QPolygonF>& curves)
{
    const auto crossings = [&curves](const QRectF& box) {
        return std::ranges::count_if(curves, [&box](const QPolygonF& curve) {
            return std::ranges::adjacent_find(curve, [&box](const QPointF& from, const QPointF& to) {
                       return lineCrosses(QLineF(from, to), box);
                   }) != curve.end();
        });
    };
    QRectF best({bounds.left(), y - size.height()}, size);
    auto fewest = crossings(best);
    for (const double share : {0.0, 1.0, 0.5, 0.25, 0.75})
        for (const double top : {y - size.height(), y}) {
            const QRectF box({bounds.left() + share * (bounds.width() - size.width()), top}, size);
            if (fewest == 0 || box.top() < bounds.top() || box.bottom() > bounds.bottom())
                continue;
            if (const auto count = crossings(box); count < fewest) {
                best = box;
                fewest = count;
            }
        }
    return best;
}

std::vector<double> spreadOut(const std::vector<double>& wanted, double pitch, double low, double high)
{
    std::vector<std::size_t> order(wanted.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return wanted[index]; });

    // With each one's rank times the pitch taken off, this is isotonic regression: pool neighbours that clash.
    struct Pool {
        double sum;
        int count;
        double mean() const { return sum / count; }
    };
    std::vector<Pool> pools;
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        Pool pool{wanted[order[rank]] - static_cast<double>(rank) * pitch, 1};
        for (; !pools.empty() && pools.back().mean() > pool.mean(); pools.pop_back())
            pool = {pool.sum + pools.back().sum, pool.count + pools.back().count};
        pools.push_back(pool);
    }
    const double lastStart = std::max(low, high - (static_cast<double>(order.size()) - 1) * pitch);
    std::vector<double> spread(wanted.size());
    std::size_t rank = 0;
    for (const Pool& pool : pools)
        for (int member = 0; member < pool.count; ++member, ++rank)
            spread[order[rank]] = std::clamp(pool.mean(), low, lastStart) + static_cast<double>(rank) * pitch;
    return spread;
}

} // namespace fedprint
