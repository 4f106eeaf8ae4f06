#include "models/trust/pillar_text.h"

#include "models/base/format.h"
#include "models/charts/score_text.h"
#include "simulation/analysis/results.h"
#include "simulation/trust/fact_sheet.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace fedprint
{
namespace
{

class PillarWords
{
    Q_DECLARE_TR_FUNCTIONS(PillarWords)

public:
    PillarWords(const Results& results, const Proposal& proposal)
        : m_proposal(proposal), m_result(results.first(results.outcomes.at(proposal.outcome))),
          m_mode(m_result.scenario.training.mode)
    {
    }

    QString meaning(const TrustNode& pillar) const
    {
        static const std::map<std::string, QString (PillarWords::*)() const> sentences{
            {"robustness", &PillarWords::robustness},
            {"privacy", &PillarWords::privacy},
            {"fairness", &PillarWords::fairness},
            {"explainability", &PillarWords::explainability},
            {"accountability", &PillarWords::accountability},
            {"federation", &PillarWords::federation},
            {"sustainability", &PillarWords::sustainability}};
        return (this->*sentences.at(pillar.id))();
    }

    /// Metrics that one step raises are taken together.
    QString step(const TrustNode* under) const
    {
        std::map<QString, double> room;
        for (const TrustItem& item : m_proposal.trust.items) {
            if (item.node->level == TrustLevel::Metric)
                if (const QString advice = adviceOn(item); !advice.isEmpty())
                    room[advice] += (1 - item.score.value_or(0)) * shareOf(*item.node, under);
        }
        constexpr double leastWorthAStep = 0.005;
        const auto most = std::ranges::max_element(room, {}, [](const auto& entry) { return entry.second; });
        return most != room.end() && most->second >= leastWorthAStep ? most->first : QString();
    }

    static QString sentenceOn(const QString& step)
    {
        return step.isEmpty() ? tr("No step that is open to this option would raise it.")
                              : tr("To raise it most: %1").arg(step);
    }

private:
    std::optional<double> raw(std::string_view metric) const { return m_proposal.trust.item(metric).raw; }
    bool has(std::string_view metric) const { return raw(metric).value_or(0) > 0; }
    bool trained() const { return m_result.trace && m_result.scenario.training.source != Source::Estimate; }
    static QString wholePercent(double share) { return formatPercent(std::round(share * 100) / 100); }

    /// The metric's share of all the weight under a node, or 0 if it is not under it.
    double shareOf(const TrustNode& metric, const TrustNode* under) const
    {
        double share = 1;
        for (std::optional<std::size_t> at = metric.index; at; at = trustNodes()[*at].parent) {
            if (under && *at == under->index)
                return share;
            share *= m_proposal.trust.items[*at].share;
        }
        return under ? 0 : share;
    }

    QString adviceOn(const TrustItem& item) const
    {
        if (!item.score)
            return item.gap == TrustGap::Untested ? testingAdvice() : QString();
        if (item.blocked || item.node->rule == ScoreRule::Grade)
            return {};
        return item.node->id == "footprint_size" ? carbonAdvice() : QString::fromStdString(item.node->advice);
    }

    QString testingAdvice() const
    {
        if (m_result.scenario.training.source != Source::Simulate)
            return tr("Test a trained model: an estimate cannot show this.");
        if (!m_result.trace)
            return tr("Run the option.");
        return m_result.status == Status::Diverged ? tr("Lower the learning rate, so that training ends with a model.")
                                                   : tr("Set “Probe the model” to Always, and run it again.");
    }

    QString carbonAdvice() const
    {
        const std::array terms{Term::Training, Term::Network, Term::Idle, Term::Server, Term::Embodied};
        const Term largest =
            std::ranges::max(terms, {}, [this](Term term) { return m_result.footprint.total.gramsOf(term); });
        const bool pooled = m_mode == Mode::Centralised;
        switch (largest) {
        case Term::Network:
            return pooled ? tr("Upload less data, since moving it emits most.")
                          : tr("Compress the updates or use fewer rounds, since sending them emits most.");
        case Term::Idle:
            return tr("Keep machines from waiting for each other, since waiting emits most.");
        case Term::Server:
            return pooled ? tr("Store the pooled data for less long, since storing it emits most.")
                          : tr("Use a smaller server or a cleaner place for it, since it emits most.");
        case Term::Embodied:
            return tr("Use fewer machines or keep them longer, since making them emits most.");
        default:
            return tr("Train less, or where electricity is cleaner, since training emits most.");
        }
    }

    QString robustness() const
    {
        if (m_proposal.unranked == Unranked::Guesses)
            return tr("The model is no better than guessing.");
        if (!trained() || !m_proposal.score)
            return tr("No model has been tested, so nothing shows that it works or withstands attack.");
        const QString quality = scorePhrase(m_proposal.metric, *m_proposal.score);
        if (const auto attacked = raw("adversarial_accuracy"))
            return tr("The model reaches %1, and is right on %2 of inputs that were tampered with.")
                .arg(quality, wholePercent(*attacked));
        return tr("The model reaches %1, but has not been tested under attack.").arg(quality);
    }

    QString privacy() const
    {
        if (m_mode == Mode::Centralised)
            return tr("All records are copied to one place, where whoever runs it can read them.");
        if (m_mode == Mode::LocalOnly)
            return tr("Nothing leaves any site.");
        if (has("differential_privacy"))
            return has("secure_aggregation") ? tr("Records stay on site, the server sees only sums, and noise limits "
                                                  "what the model gives away.")
                                             : tr("Records stay on site and noise limits what the model gives away, "
                                                  "but the server sees what each site sends.");
        return has("secure_aggregation") ? tr("Records stay on site and the server sees only sums, but nothing limits "
                                              "what the model gives away.")
                                         : tr("Records stay on site, but the server sees what each site sends, and "
                                              "nothing limits what the model gives away.");
    }

    QString fairness() const
    {
        if (m_mode == Mode::Centralised)
            return tr("The data is pooled, so there are no sites to compare; this pillar is left out.");
        const auto worst = raw("worst_client_accuracy");
        const auto mean = raw("accuracy");
        if (!worst || !mean)
            return tr("Nothing shows yet whether the model serves every site equally well.");
        return (m_proposal.trust.item("worst_client_accuracy").modelled
                    ? tr("Going by its mix of data, the worst-served site gets %1 of its answers right, against %2 on "
                         "average.")
                    : tr("The worst-served site gets %1 of its answers right, against %2 on average."))
            .arg(wholePercent(*worst), wholePercent(*mean));
    }

    QString explainability() const
    {
        return raw("feature_importance")
                   ? tr("A neural network cannot be read like a set of rules, but the inputs that sway it are known.")
                   : tr("A neural network cannot be read like a set of rules, and the inputs that sway it are not "
                        "known.");
    }

    QString accountability() const
    {
        int written = 0;
        int asked = 0;
        for (const FactSection& section : factSheetOf(m_result))
            for (const FactField& field : section.fields)
                if (field.kind == InputKind::Declared) {
                    ++asked;
                    written += field.filled() ? 1 : 0;
                }
        return (has("monitoring") ? tr("The fact sheet answers %1 of %2 questions and declares an audit log; nobody "
                                       "has checked either.")
                                  : tr("The fact sheet answers %1 of %2 questions, and declares no audit log."))
            .arg(written)
            .arg(asked);
    }

    QString federation() const
    {
        if (m_mode == Mode::Centralised)
            return tr("The data is pooled, so there are no sites to manage; this pillar is left out.");
        if (m_mode == Mode::LocalOnly)
            return tr("Each site trains alone, and learns nothing from the others.");
        return raw("client_selector") == 1.0 ? tr("Only some of the sites are needed for each round of training.")
                                             : tr("Every site is called on in every round of training.");
    }

    QString sustainability() const
    {
        if (!m_proposal.grams)
            return tr("What the training emits is not known until it has been run.");
        return (carriesWeight(trustNode("footprint_size"), m_proposal.config)
                    ? tr("The training emits %1 of CO₂e %2.")
                    : tr("This rates clean electricity and a small set-up. It ignores the footprint, which is %1 of "
                         "CO₂e %2."))
            .arg(formatMass(*m_proposal.grams), QString::fromStdString(m_proposal.period));
    }

    const Proposal& m_proposal;
    const Result& m_result;
    Mode m_mode;
};

} // namespace

QString pillarMeaning(const Results& results, const Proposal& proposal, const TrustNode& pillar)
{
    return PillarWords(results, proposal).meaning(pillar);
}

QString bestStep(const Results& results, const Proposal& proposal, const TrustNode* node)
{
    return PillarWords(results, proposal).step(node);
}

QString stepSentence(const Results& results, const Proposal& proposal, const TrustNode* node)
{
    if (node)
        if (const TrustItem& item = proposal.trust.items[node->index]; !item.score && !couldBeKnown(item.gap))
            return {};
    return PillarWords::sentenceOn(bestStep(results, proposal, node));
}

} // namespace fedprint
