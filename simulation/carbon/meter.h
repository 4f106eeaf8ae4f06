#pragma once

#include "simulation/carbon/pricing.h"

namespace fedprint
{

/// What a site's devices did, summed over the devices.
struct Usage {
    double busySeconds = 0; ///< Training; for a federation's server, aggregating.
    double idleSeconds = 0;
    double evaluationSeconds = 0;
    double overheadSeconds = 0;
    double bytesUp = 0;
    double bytesDown = 0;

    double activeSeconds() const { return busySeconds + evaluationSeconds + overheadSeconds; }

    void add(const Usage& other, double times)
    {
        busySeconds += other.busySeconds * times;
        idleSeconds += other.idleSeconds * times;
        evaluationSeconds += other.evaluationSeconds * times;
        overheadSeconds += other.overheadSeconds * times;
        bytesUp += other.bytesUp * times;
        bytesDown += other.bytesDown * times;
    }
};

enum class Activity {
    Training,
    Waiting,
    Transfer,
    Aggregation,
    Standby,
    Manufacture,
    Evaluation,
    Overhead,
    Storage,
    Egress
};

/// One line of a site's bill, for one occasion: quantity × rate, then × PUE and grid intensity if it is energy.
struct Charge {
    Activity activity = Activity::Training;
    Term term = Term::Training;
    double quantity = 0; ///< Seconds; GB under `per_gb` and for egress.
    double rate = 0;     ///< Watts; kWh/GB under `per_gb`; grams a second for manufacture.
    double pue = 1;
    double kwh = 0; ///< PUE included.
    double grams = 0;
};

/// What a charge costs for one occasion: quantity × price.
struct Payment {
    Expense expense = Expense::Electricity;
    double quantity = 0;        ///< kWh, hours, GB or GB-months.
    std::optional<Price> price; ///< Absent when unknown.
};

/// A site's charges inside the boundary.
struct Charges {
    std::array<Charge, 7> lines;
    std::size_t count = 0;

    const Charge* begin() const { return lines.data(); }
    const Charge* end() const { return lines.data() + count; }
    double grams() const;
};

/// Adds up a trace's rounds under one pricing. Every figure of the accounting comes through here.
class Meter
{
public:
    explicit Meter(const Pricing& pricing);

    void add(const Round& round, std::int64_t repeats);
    void addFirst(const Trace& trace, std::int64_t rounds);

    Charges charges(std::size_t site, Occasion occasion) const;
    /// Absent where the site pays nothing: operators pay for the network's energy, and hardware is not bought.
    std::optional<Payment> paymentFor(std::size_t site, const Charge& charge) const;
    double grams() const;
    Footprint footprint() const;

    /// The grams of all the clients that `work` stands for at `site`, in one of the rounds last added.
    double gramsOf(const Round& round, const Work& work, std::size_t site) const;
    /// A year's grams of what a site does outside the rounds' training.
    double onceGrams(std::size_t site) const;
    /// The site that did a named client's work; absent when it is spread over the groups.
    std::optional<std::size_t> siteOf(const Work& work) const;

private:
    /// One client's part in one round.
    struct Effort {
        double trainSeconds = 0;
        double transferSeconds = 0;
        double bytesUp = 0;
        double bytesDown = 0;
        bool wasted = false;
        double evaluationSeconds = 0;
        double overheadSeconds = 0;

        Usage usage(double idleSeconds) const
        {
            return {trainSeconds, idleSeconds, evaluationSeconds, overheadSeconds, bytesUp, bytesDown};
        }
    };
    struct Tally {
        Usage total;
        Usage timed;    ///< Weighted by the intensity of its hours, relative to the mean.
        Usage wasted;   ///< Likewise.
        Usage separate; ///< The part of `total` that is separate evaluation.
        Usage separateTimed;
        Usage round;
        Usage roundWasted;
        Usage roundEvaluation; ///< As recorded.
        double waiting = 0;    ///< Clients that stay to the end of the round.
        double hourFactor = 1;
        double slowestSeconds = 0; ///< Of its clients in the round last added.
        double extraSeconds = 0;   ///< How much longer than the mean round those are that its clients take part in.
    };

    Effort effortOf(const Round& round, const Work& work, const SiteRates& rates) const;
    void averageOverCohorts(double cohort);
    void addRecordedEvaluation(const Round& round);
    double secondsAfterRound() const;
    void closeRound(std::int64_t repeats, bool evaluated);
    Usage separateEvaluation(std::size_t site) const;
    Usage usageOn(std::size_t site, Occasion occasion) const;
    double bytesSent(std::size_t site, Occasion occasion) const;
    double uploadSeconds() const;
    bool happens(Occasion occasion) const;
    Charges storageCharges() const;
    Charges chargesFor(std::size_t site, const Usage& usage, const Usage& timed) const;

    const Pricing& m_pricing;
    std::vector<Tally> m_tallies;
    std::vector<std::size_t> m_slowestFirst; ///< Kept between rounds to spare an allocation.
    double m_seconds = 0;
    double m_updates = 0;
    double m_roundSeconds = 0;
    double m_evaluationSeconds = 0;         ///< The length of the separate evaluation that follows a round.
    double m_recordedEvaluationSeconds = 0; ///< Likewise, of the one that the round last added lists.
};

/// A daily profile's mean from `from` to `to` hours after a midnight, relative to its mean over the day.
double hourFactorBetween(std::span<const double> hourly, double from, double to);

/// The total for the first `rounds` rounds.
double gramsUnder(const Pricing& pricing, const Trace& trace, std::int64_t rounds);

} // namespace fedprint
