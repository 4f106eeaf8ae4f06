#include "models/report/report.h"

#include "models/base/user_text.h"
#include "models/carbon/cost.h"
#include "models/carbon/working.h"
#include "models/charts/plain_words.h"
#include "models/charts/score_text.h"
#include "models/registry/chart_registry.h"
#include "models/report/overview.h"
#include "models/report/trust_section.h"
#include "models/report/workload.h"
#include "models/trust/trust_text.h"
#include "simulation/base/error.h"
#include "simulation/base/place_names.h"
#include "simulation/scenario/settings.h"

#include <QCoreApplication>
#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <set>

namespace fedprint
{
namespace
{

constexpr std::size_t mostReportedOutcomes = 150;
constexpr std::size_t mostWorkings = 6;
constexpr std::size_t mostWorkingLines = 60;

QString fromUtf8(const std::string& text)
{
    return QString::fromStdString(text);
}

QString amountText(double value, const std::string& unit)
{
    return DisplayUnit{1, fromUtf8(unit)}.text(value);
}

class ReportBuilder
{
    Q_DECLARE_TR_FUNCTIONS(ReportBuilder)

public:
    using Style = ReportText::Style;

    explicit ReportBuilder(const ReportSource& source)
        : m_source(source), m_results(*source.results), m_lead(leadingOutcome(m_results))
    {
        if (source.outcome && source.outcome != m_results.baseline && m_results.outcomes[*source.outcome].grams)
            m_lead = *source.outcome;
        if (!m_results.outcomes[m_lead].grams)
            throw InputError(tr("There is nothing to report. %1").arg(nothingRunState(m_results).reason).toStdString());
        chooseWorked();
    }

    Report build()
    {
        m_report.title = m_source.title.isEmpty() ? defaultReportTitle() : m_source.title;
        m_report.footer = footerOf(m_results);
        addFirstPage();
        addWorkload();
        addCharts();
        addScenarios();
        std::ranges::move(trustSection(m_results, m_lead, mostReportedOutcomes), std::back_inserter(m_report.blocks));
        addLimits();
        add(Style::Heading, tr("The working"));
        add(Style::Muted,
            tr("Each line is the CO₂e %1. The overhead is all of a building's electricity divided by that of its "
               "computers (PUE). Fedprint can export every line of every option at full precision.")
                .arg(studyPeriodText(m_results)));
        for (const std::size_t outcome : m_worked)
            addWorking(outcome);
        addFormulas();
        addSources();
        addOrigins();
        return std::move(m_report);
    }

private:
    void add(Style style, const QString& text)
    {
        if (!text.isEmpty())
            m_report.blocks.emplace_back(ReportText{style, text});
    }

    void addList(const QString& heading, const QStringList& items)
    {
        if (!items.isEmpty())
            add(Style::Subheading, heading);
        for (const QString& item : items)
            add(Style::Bullet, item);
    }

    QString labelOf(std::size_t outcome) const { return outcomeLabel(m_results, m_results.outcomes[outcome]); }
    const Result& caseOf(std::size_t outcome) const { return m_results.first(m_results.outcomes[outcome]); }

    /// The leading outcome, the baseline, then one of each other scenario.
    void chooseWorked()
    {
        std::vector<std::size_t> candidates{m_lead, m_results.baseline.value_or(m_lead)};
        for (std::size_t index = 0; index < m_results.outcomes.size(); ++index)
            candidates.push_back(index);
        std::set<std::size_t> scenarios;
        for (const std::size_t index : candidates)
            if (m_worked.size() < mostWorkings && m_results.outcomes[index].grams &&
                scenarios.insert(m_results.outcomes[index].scenarioIndex).second)
                m_worked.push_back(index);
    }

    void addFirstPage()
    {
        const Advice advice = adviceFor(m_results, m_lead);
        add(Style::Title, m_report.title);
        QStringList byline{shownName(m_source.author),
                           m_source.date.isEmpty() ? defaultReportDate() : shownName(m_source.date)};
        byline.removeAll(QString());
        add(Style::Muted, byline.join(QStringLiteral(" · ")));
        add(Style::Recommendation, recommendationOf(m_results, m_lead));
        add(Style::Verdict, advice.finding.text());
        addOptions();
        addOverviewCharts();
        QStringList sentences{confidenceSentence(m_results, advice),
                              equivalentSentence(meanGrams(m_results.outcomes[m_lead]))};
        sentences << explanationOf(m_results, m_lead, advice.finding, advice.swings);
        add(Style::Body, sentences.join(u' '));
        addList(tr("What would flip it"), flipSentences(m_results, advice, 3));
        // Savings matter for the option that is likely to be chosen.
        const std::size_t baseline = m_results.baseline.value_or(m_lead);
        const bool baselineWins = advice.finding.verdict && advice.finding.verdict->chanceLower < 0.5;
        addList(tr("What would save most in %1").arg(labelOf(baselineWins ? baseline : m_lead)),
                savingSentences(m_results, baselineWins ? adviceFor(m_results, baseline) : advice, 3));
    }

    void addOptions()
    {
        const OptionTable options = optionTableOf(m_results, m_lead);
        ReportTable table;
        for (const QString& heading : options.headings) {
            const bool name = table.columns.empty();
            qsizetype longest = 9;
            for (const OptionRow& row : options.rows)
                longest = std::max(longest, row.cells[std::ssize(table.columns)].size());
            table.columns.push_back({heading, name ? 32 : static_cast<double>(longest + 1), !name});
        }
        for (const OptionRow& row : options.rows) {
            table.rows.push_back(row.cells);
            table.markers.push_back(row.style);
        }
        m_report.blocks.emplace_back(std::move(table));
        add(Style::Muted, options.note);
    }

    void addOverviewCharts()
    {
        const Ranges ranges = m_results.outcomes.size() <= mostWithRanges ? rangesOf(m_results) : Ranges();
        Chart chart =
            overviewChart(m_results, {.logarithmic = suitsLogAxis(m_results), .ranges = &ranges, .outcome = m_lead});
        m_footprintShown = std::holds_alternative<BarPlot>(chart.plot);
        chart.title = overviewCaption(chart);
        chart.footer.clear();
        Chart radar = overviewRadar(m_results, m_lead);
        radar.title = tr("Trust");
        radar.footer.clear();
        m_trustNotes = std::exchange(radar.notes, {});
        m_report.blocks.emplace_back(ReportChart{std::move(chart), std::move(radar)});
    }

    /// What all the options share is said once.
    void addWorkload()
    {
        std::vector<std::vector<WorkloadItem>> workloads;
        workloads.reserve(m_worked.size());
        for (const std::size_t outcome : m_worked)
            workloads.push_back(workloadOf(caseOf(outcome)));
        ReportTable table{{{tr("Item"), 1.1}, {tr("As calculated"), 3.6}, {tr("For"), 2.6}}};
        for (std::size_t item = 0; item < workloads.front().size(); ++item) {
            QStringList texts;
            std::map<QString, QStringList> owners;
            for (std::size_t option = 0; option < m_worked.size(); ++option) {
                texts << workloads[option][item].text;
                owners[texts.last()] << labelOf(m_worked[option]);
            }
            texts.removeDuplicates();
            const bool shared =
                texts.size() == 1 && m_worked.size() > 1 && m_worked.size() == m_results.outcomes.size();
            for (const QString& text : texts)
                table.rows.push_back({text == texts.front() ? workloads.front()[item].label : QString(), text,
                                      shared ? tr("All options") : namesText(owners[text], mostWorkings)});
        }
        add(Style::Heading, tr("What was assessed"));
        add(Style::Body, m_source.description);
        m_report.blocks.emplace_back(std::move(table));
    }

    void addCharts()
    {
        QStringList names{"footprint", "sites", "cost", "tornado", "learning"};
        if (m_footprintShown)
            names.removeOne("footprint");
        if (caseOf(m_lead).scenario.deployment.clients.size() < 2)
            names.removeOne("sites");
        if (std::ranges::any_of(m_results.cases, [](const Result& result) {
                return result.trace && !result.trace->data.classCounts.empty() &&
                       result.scenario.training.partition != Partition::Iid;
            }))
            names << "data";
        names << "sweep"
              << "heatmap";
        const QStringList chooseTheirOwn{"data", "sweep", "heatmap"};
        for (const QString& name : names) {
            Chart chart = buildChart(name, m_results,
                                     {.outcome = chooseTheirOwn.contains(name) ? std::nullopt : std::optional(m_lead)});
            chart.footer.clear();
            for (QString& note : chart.notes)
                note = withSettingNames(note);
            if (!chart.isEmpty())
                m_report.blocks.emplace_back(ReportChart{std::move(chart)});
        }
    }

    void addScenarios()
    {
        const std::size_t count = std::min(m_results.outcomes.size(), mostReportedOutcomes);
        double grams = 0;
        double kwh = 0;
        for (std::size_t index = 0; index < count; ++index) {
            grams = std::max(grams, meanGrams(m_results.outcomes[index]));
            kwh = std::max(kwh, caseOf(index).footprint.total.totalKwh());
        }
        const DisplayUnit mass = unitFor(Quantity::Mass, grams);
        const DisplayUnit energy = unitFor(Quantity::Energy, kwh);
        const Metric& metric = shownMetric(m_results);
        const DisplayUnit scoreUnit = unitFor(scoreQuantity(metric), 1);
        ReportTable table{{{tr("Option"), 3},
                           {tr("Set-up"), 4.6},
                           {tr("Rounds or passes"), 1.15, true},
                           {scoreUnit.heading(metricLabel(metric)), 1.35, true},
                           {energy.heading(tr("Energy")), 1.2, true},
                           {mass.heading(tr("CO₂e")), 1.2, true}}};
        for (std::size_t index = 0; index < count; ++index) {
            const Outcome& outcome = m_results.outcomes[index];
            const bool sameSetUp = index > 0 && setUpText(caseOf(index - 1)) == setUpText(caseOf(index));
            QStringList& row = table.rows.emplace_back(
                QStringList{labelWithStatus(m_results, index), sameSetUp ? tr("As above.") : setUpText(caseOf(index))});
            if (!outcome.grams)
                continue;
            const auto mean = [&](const auto& figure) { return meanOverSeeds(m_results, outcome, figure); };
            row << formatQuantity(Quantity::Count, mean([](const Result& result) {
                                      return pooledPassesOf(result).value_or(static_cast<double>(result.rounds));
                                  }))
                << (!outcome.score                    ? QStringLiteral("–")
                    : outcome.metric->id == metric.id ? scoreUnit.number(outcome.score->mean)
                                                      : scorePhrase(*outcome.metric, outcome.score->mean))
                << energy.number(mean([](const Result& result) { return result.footprint.total.totalKwh(); }))
                << mass.number(outcome.grams->mean);
        }
        if (std::ranges::none_of(m_results.outcomes, [](const Outcome& one) { return one.score.has_value(); })) {
            constexpr qsizetype scoreColumn = 3;
            table.columns.erase(table.columns.begin() + scoreColumn);
            for (QStringList& row : table.rows)
                if (row.size() > scoreColumn)
                    row.removeAt(scoreColumn);
        }
        add(Style::Heading, tr("The options in detail"));
        add(Style::Muted, tr("The table gives the energy and the CO₂e %1.").arg(studyPeriodText(m_results)));
        m_report.blocks.emplace_back(std::move(table));
        if (count < m_results.outcomes.size())
            add(Style::Muted,
                tr("These are the first %1 of %2; the results table has all.")
                    .arg(formatCount(static_cast<std::int64_t>(count)), formatCount(std::ssize(m_results.outcomes))));
    }

    /// A line may break only between two factors.
    static QString unbrokenFactors(const LedgerLine& line)
    {
        return factorsText(line)
            .replace(QRegularExpression(QStringLiteral("(?<!×) (?!×)")), QString(QChar::Nbsp))
            .replace(u'/', QStringLiteral("/\u2060"));
    }

    static QString lineText(const DisplayUnit& mass, double grams)
    {
        const double least = 0.001 * mass.size;
        return grams > 0 && grams < least ? QStringLiteral("<\u00A0") + mass.number(least) : mass.number(grams);
    }

    void addFormulas()
    {
        add(Style::Subheading, tr("Formulas"));
        m_report.blocks.emplace_back(
            ReportTable{{{tr("Activity"), 2.3}, {tr("Formula"), 10.7}}, {m_formulas.begin(), m_formulas.end()}});
    }

    void addWorking(std::size_t outcome)
    {
        const Result& result = caseOf(outcome);
        std::vector<LedgerLine> lines = ledgerOf(*result.trace, result.scenario, result.rounds);
        if (lines.size() > mostWorkingLines)
            std::ranges::stable_sort(lines, std::greater<>(), &LedgerLine::grams);
        const double total = result.footprint.total.totalGrams();
        const DisplayUnit mass = unitFor(Quantity::Mass, total);
        ReportTable table{
            {{tr("Site"), 2}, {tr("Activity"), 2.3}, {tr("Figures"), 7.4}, {mass.heading(tr("CO₂e")), 1.3, true}},
            {},
            true};
        double rest = 0;
        for (const LedgerLine& line : lines) {
            if (line.charge.activity == Activity::Egress) {
                addInputs(result.scenario, line);
                continue;
            }
            if (table.rows.size() == mostWorkingLines) {
                rest += line.grams();
                continue;
            }
            table.rows.push_back({shownName(siteName(result.scenario, line.site)), fromUtf8(lineName(line)),
                                  unbrokenFactors(line), lineText(mass, line.grams())});
            if (const QStringList formula{fromUtf8(lineName(line)), fromUtf8(line.formula)};
                !m_formulas.contains(formula))
                m_formulas << formula;
            addInputs(result.scenario, line);
        }
        if (lines.size() > mostWorkingLines)
            table.rows.push_back({tr("All other lines"), {}, {}, mass.number(rest)});
        table.rows.push_back({tr("Total"), {}, {}, mass.number(total)});
        const bool oneOfSeveral = m_results.outcomes[outcome].results.size() > 1;
        add(Style::Subheading,
            oneOfSeveral ? tr("%1, repeat %2").arg(labelOf(outcome), QString::number(result.scenario.training.seed))
                         : labelOf(outcome));
        m_report.blocks.emplace_back(std::move(table));
        add(Style::Muted, costSumText(result));
    }

    static QString ownerOf(const LedgerInput& input, const Scenario& scenario, std::size_t site)
    {
        if (input.id == "kwh_per_gb" || input.id == "router_w")
            return tr("Network");
        if (input.id == "new_data_share" || input.id == "extra_passes" || input.id == "held_out_ratio")
            return tr("Project");
        if (input.id.starts_with("per_"))
            return tr("Currency");
        if (input.id.starts_with("grid") || input.id.starts_with("price_"))
            return fromUtf8(shownPlace(locationName(scenario, site)));
        return fromUtf8(input.id == "pue" || input.unit == "s" ? siteName(scenario, site)
                                                               : hardwareName(scenario, site));
    }

    /// A general figure that stands in for the user's own is a default, whatever its source.
    static QString basisOf(const LedgerInput& input)
    {
        const Provenance provenance = input.figure.provenance;
        const bool general = input.id == "pue" || input.id == "kwh_per_gb" || input.id == "storage_w_per_tb";
        const bool own = provenance == Provenance::Entered || provenance == Provenance::Measured;
        const QString name = fromUtf8(provenanceName(provenance));
        return provenance == Provenance::Assumed || (general && !own) ? tr("default, %1").arg(name) : name;
    }

    void addInputs(const Scenario& scenario, const LedgerLine& line)
    {
        for (const LedgerInput& input : line.inputs) {
            const Figure& figure = input.figure;
            QString source = shownName(figure.source);
            if (figure.year > 0 && !source.contains(QString::number(figure.year)))
                source += QStringLiteral(", %1").arg(figure.year);
            const QString range = figure.high > figure.low
                                      ? tr("%1 to %2").arg(formatNumber(figure.low), formatNumber(figure.high))
                                      : QString();
            QStringList row{fromUtf8(input.label), amountText(figure.value, input.unit), range, basisOf(input),
                            withSettingNames(source)};
            // What the run itself supplied is in the working already.
            if (figure.provenance == Provenance::Modelled && range.isEmpty() && !input.id.starts_with("price_"))
                continue;
            // A modelled time differs on each line of the working, but its range is the same multiple of it.
            if (input.id == "training_seconds" && !range.isEmpty()) {
                row[1] = tr("in the working");
                row[2] =
                    tr("%1 to %2 ×")
                        .arg(formatNumber(figure.low / figure.value, 2), formatNumber(figure.high / figure.value, 2));
            }
            const QString owner = ownerOf(input, scenario, line.site);
            if (QStringList& owners = m_inputs[row]; !owners.contains(owner))
                owners << owner;
        }
    }

    void addSources()
    {
        ReportTable table{{{tr("Input"), 2},
                           {tr("For"), 2.3},
                           {tr("Value"), 2.1, true},
                           {tr("Range"), 1.7, true},
                           {tr("Basis"), 1.4},
                           {tr("Source"), 4}}};
        for (const auto& [row, owners] : m_inputs)
            table.rows.emplace_back(row).insert(1, namesText(owners, 2));
        add(Style::Heading, tr("Inputs and their sources"));
        m_report.blocks.emplace_back(std::move(table));
    }

    void addLimits()
    {
        add(Style::Heading, tr("Limits"));
        QStringList limits{
            tr("The emissions are modelled from the work that training does and from the inputs above. "
               "They are not metered."),
            tr("A likely range holds the true figure nine times in ten, if the inputs' ranges are right. "
               "It does not cover what the calculation leaves out."),
            tr("The trust score rates a design from 0 to 1 and partly rests on what was declared. It is "
               "not a footprint.")};
        for (const std::size_t outcome : m_worked)
            limits << warningsOf(caseOf(outcome));
        limits << m_trustNotes;
        limits.removeDuplicates();
        for (const QString& limit : limits)
            add(Style::Bullet, withSettingNames(limit));
    }

    /// What is needed to get the same figures again.
    void addOrigins()
    {
        std::map<QString, QStringList> origins; // The options that each holds for.
        bool simulated = false;
        for (const std::size_t outcome : m_worked) {
            const Result& result = caseOf(outcome);
            QStringList origin{footerOf(m_results, {outcome}), fromUtf8(result.trace->origin)};
            for (const QString& note : sentencesOf(result.trace->notes))
                if (!warningsOf(result).contains(note))
                    origin << withSettingNames(note);
            origin.removeAll(QString());
            origins[origin.join(u'\n')] << labelOf(outcome);
            simulated = simulated || result.scenario.training.source == Source::Simulate;
        }
        ReportTable table{{{tr("For"), 1}, {tr("Origin"), 3}}};
        for (const auto& [origin, names] : origins)
            table.rows.push_back({namesText(names, names.size()), origin});
        add(Style::Heading, tr("How the figures were made"));
        if (simulated)
            add(Style::Muted,
                tr("A repeat trains the same option with other random choices. Its number is the random seed."));
        m_report.blocks.emplace_back(std::move(table));
    }

    const ReportSource& m_source;
    const Results& m_results;
    std::size_t m_lead;
    std::vector<std::size_t> m_worked;           // The outcomes whose working is printed.
    std::map<QStringList, QStringList> m_inputs; // A row of the table of inputs, and what it is for.
    QList<QStringList> m_formulas;               // An activity and its formula.
    QStringList m_trustNotes;
    bool m_footprintShown = false;
    Report m_report;
};

} // namespace

QString defaultReportTitle()
{
    return ReportBuilder::tr("Carbon, quality and trust of a training plan");
}

QString defaultReportDate()
{
    return QLocale().toString(QDate::currentDate(), ReportBuilder::tr("d MMMM yyyy", "the format of a report's date"));
}

Report reportOf(const ReportSource& source)
{
    return ReportBuilder(source).build();
}

} // namespace fedprint
