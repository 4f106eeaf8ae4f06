#include "models/base/format.h"
#include "models/base/user_text.h"
#include "models/catalogue/entry.h"
#include "models/document/study_document.h"
#include "models/import/site_import.h"
#include "simulation/base/error.h"
#include "widgets/import/import_page.h"
#include "widgets/style/theme.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QHeaderView>
#include <QTableWidget>
#include <QVBoxLayout>

namespace fedprint
{
namespace
{

class SitesPage : public ImportPage
{
    Q_DECLARE_TR_FUNCTIONS(SitesPage)

public:
    SitesPage(StudyDocument& document, const std::shared_ptr<const Imported>& imported)
        : ImportPage(document, imported), m_sites(matchSites(imported->sites)),
          m_table(new QTableWidget(static_cast<int>(m_sites.size()), Columns))
    {
        const std::optional<double> clients = listedClients(m_sites);
        m_table->setObjectName("sites");
        m_table->setAccessibleName(tr("Sites"));
        m_table->setHorizontalHeaderLabels({tr("Site"), tr("Location"), tr("Hardware"),
                                            clients ? tr("Clients") : tr("Share"), tr("PUE"), tr("Power (W)"),
                                            tr("Samples"), tr("Link (Mbit/s)")});
        m_table->setWordWrap(false);
        m_table->setTabKeyNavigation(false);
        for (int row = 0; row < m_table->rowCount(); ++row)
            showRow(row);
        for (const auto& [column, figure] : {std::pair(Samples, &ListedSite::samples), {Link, &ListedSite::linkMbps}})
            m_table->setColumnHidden(column,
                                     std::ranges::none_of(imported->sites, [member = figure](const ListedSite& site) {
                                         return (site.*member).has_value();
                                     }));
        m_table->resizeColumnsToContents();
        for (const int column : {Name, Location, Hardware})
            m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);

        m_setClients->setObjectName("setClients");
        m_setClients->setText(tr("Set the &number of clients to %1").arg(formatNumber(clients.value_or(0), 12)));
        m_setClients->setChecked(clients.has_value());
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_table, 1);
        layout->addWidget(m_setClients);
        m_setClients->setVisible(clients.has_value());
        connect(m_setClients, &QCheckBox::toggled, this, &ImportPage::choicesChanged);
        connect(m_table, &QTableWidget::cellChanged, this, [this](int row, int column) { correct(row, column); });
    }

    QString preview() override
    {
        for (const MatchedSite& site : m_sites) {
            if (!site.problem().empty()) {
                throw InputError(tr("Row %1: %2 Double-click a cell to change it.")
                                     .arg(QString::number(site.listed.line), QString::fromStdString(site.problem()))
                                     .toStdString());
            }
        }
        Scenario scenario = document().selectedScenario();
        const std::int64_t before = scenario.training.clients;
        setFleet(scenario, m_sites, m_setClients->isChecked(), imported().file);
        const bool shared = document().editsProject() && document().study().scenarios.size() > 1;
        const bool retrains = scenario.training.source == Source::Simulate && scenario.training.clients != before;
        return (retrains ? tr("These sites will replace the fleet of %1, which will then need a new run.")
                         : tr("These sites will replace the fleet of %1."))
            .arg(shared ? tr("every option") : tr("“%1”").arg(shownName(scenario.name)));
    }

    void apply() override
    {
        document().editShared(editText(), [this](Scenario& scenario) {
            setFleet(scenario, m_sites, m_setClients->isChecked(), imported().file);
        });
    }

private:
    enum Column { Name, Location, Hardware, Count, Pue, Power, Samples, Link, Columns };

    QTableWidgetItem* showCell(int row, Column column, const std::string& text, const std::string& problem = {})
    {
        QTableWidgetItem* item = m_table->item(row, column);
        if (item == nullptr)
            m_table->setItem(row, column, item = new QTableWidgetItem);
        item->setText(QString::fromStdString(text));
        item->setToolTip(plainToolTip(QString::fromStdString(problem.empty() ? text : problem)));
        item->setData(Qt::ForegroundRole, problem.empty() ? QVariant() : toneColour(Tone::Error, palette()));
        item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, column < Count || column == Power));
        if (column >= Count)
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        return item;
    }

    void showRow(int row)
    {
        const QSignalBlocker quiet(m_table);
        const MatchedSite& site = m_sites[static_cast<std::size_t>(row)];
        const ListedSite& listed = site.listed;
        const auto number = [](std::optional<double> value) { return value ? typedText(*value).toStdString() : ""; };
        m_table->setVerticalHeaderItem(row, new QTableWidgetItem(QString::number(listed.line)));
        showCell(row, Name, listed.name);
        showCell(row, Location, site.locationName.empty() ? listed.location : site.locationName, site.locationProblem);
        showCell(row, Hardware, site.hardwareName.empty() ? listed.hardware : site.hardwareName, site.hardwareProblem);
        showCell(row, Count, number(listed.count ? listed.count : listed.share.value_or(1)));
        showCell(row, Pue, number(listed.pue));
        showCell(row, Samples, number(listed.samples));
        showCell(row, Link, number(listed.linkMbps));
        QTableWidgetItem* power = showCell(row, Power, number(listed.powerW ? listed.powerW : site.cataloguePowerW));
        if (!listed.powerW) {
            power->setForeground(toneColour(Tone::Muted, palette()));
            power->setToolTip(tr("From the catalogue, unless you type your own."));
        }
    }

    void correct(int row, int column)
    {
        MatchedSite& site = m_sites[static_cast<std::size_t>(row)];
        ListedSite listed = site.listed;
        const QString text = m_table->item(row, column)->text().trimmed();
        if (column == Power) {
            const std::optional<double> watts = parseTypedNumber(text);
            if (text.isEmpty() || (watts > 0 && watts <= 1e9))
                listed.powerW = watts;
        } else {
            (column == Name       ? listed.name
             : column == Location ? listed.location
                                  : listed.hardware) = text.toStdString();
        }
        site = matchSite(listed);
        showRow(row);
        Q_EMIT choicesChanged();
    }

    std::vector<MatchedSite> m_sites;
    QTableWidget* m_table;
    QCheckBox* m_setClients = new QCheckBox;
};

} // namespace

ImportPage* sitesPage(StudyDocument& document, const std::shared_ptr<const Imported>& imported)
{
    return new SitesPage(document, imported);
}

} // namespace fedprint
