#include "widgets/import/live_intensity_dialog.h"

#include "models/base/format.h"
#include "models/document/study_document.h"
#include "models/services/token_store.h"
#include "simulation/import/calibration.h"
#include "widgets/import/import_page.h"
#include "widgets/style/theme.h"
#include "widgets/window/dialogs.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace fedprint
{

LiveIntensityDialog::LiveIntensityDialog(StudyDocument& document, QWidget* parent)
    : QDialog(parent), m_document(document), m_form(new QFormLayout), m_site(siteChooser(document.selectedScenario())),
      m_service(new QComboBox), m_period(new QComboBox), m_zone(new QLineEdit), m_token(new QLineEdit),
      m_tokenNote(plainLabel(tr("Looking in the keychain…"), Tone::Muted)), m_result(plainLabel({})),
      m_forget(new QPushButton(tr("F&orget")))
{
    setWindowTitle(tr("Live Grid Intensity"));
    createForm();
    m_result->setObjectName("result");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_fetch = buttons->addButton(tr("&Fetch"), QDialogButtonBox::ActionRole);
    m_use = buttons->addButton(tr("&Use in Option"), QDialogButtonBox::AcceptRole);
    connect(m_fetch, &QPushButton::clicked, this, &LiveIntensityDialog::fetch);
    connect(buttons, &QDialogButtonBox::accepted, this, &LiveIntensityDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(
        plainLabel(tr("Fetch sends one request to the service. The figure is stored in the study with its "
                      "time and source; the token never is.")));
    layout->addLayout(m_form);
    layout->addWidget(m_tokenNote);
    layout->addStretch();
    layout->addWidget(m_result);
    layout->addStretch();
    layout->addWidget(buttons);
    resize(560, 400);
    suggestZone();
    questionChanged();
    loadToken(this, [this](const StoredToken& stored) { showToken(stored); });
}

void LiveIntensityDialog::createForm()
{
    m_service->setObjectName("service");
    m_service->addItems({tr("Electricity Maps"), tr("UK Carbon Intensity (Great Britain, no token)")});
    m_period->setObjectName("period");
    m_period->addItems({tr("The latest reading"), tr("The last 24 hours, hour by hour")});
    m_zone->setObjectName("zone");
    m_zone->setPlaceholderText(tr("Such as DE or US-CAL-CISO"));
    m_token->setObjectName("token");
    m_token->setAccessibleName(tr("Token"));
    m_token->setEchoMode(QLineEdit::Password);
    m_tokenNote->setObjectName("tokenNote");
    m_forget->setAutoDefault(false);
    auto* tokenRow = new QHBoxLayout;
    tokenRow->addWidget(m_token);
    tokenRow->addWidget(m_forget);

    m_form->addRow(tr("Si&te"), m_site);
    m_form->addRow(tr("&Service"), m_service);
    m_form->addRow(tr("&Period"), m_period);
    m_form->addRow(tr("&Zone"), m_zone);
    m_form->addRow(tr("Token"), tokenRow);
    connect(m_site, &QComboBox::currentIndexChanged, this, &LiveIntensityDialog::suggestZone);
    connect(m_service, &QComboBox::currentIndexChanged, this, &LiveIntensityDialog::questionChanged);
    connect(m_period, &QComboBox::currentIndexChanged, this, &LiveIntensityDialog::questionChanged);
    connect(m_zone, &QLineEdit::textChanged, this, &LiveIntensityDialog::questionChanged);
    connect(m_forget, &QPushButton::clicked, this,
            [this] { forgetToken(this, [this](const StoredToken& stored) { showToken(stored); }); });
}

GridService LiveIntensityDialog::service() const
{
    return static_cast<GridService>(m_service->currentIndex());
}

void LiveIntensityDialog::suggestZone()
{
    const int site = m_site->currentData().toInt();
    const Value location = valueOf(m_document.selectedScenario(), siteKey(site, "location"));
    m_zone->setText(zoneOfLocation(valueText(location)));
    m_service->setCurrentIndex(
        static_cast<int>(m_zone->text() == "GB" ? GridService::UnitedKingdom : GridService::ElectricityMaps));
}

void LiveIntensityDialog::questionChanged()
{
    delete std::exchange(m_request, nullptr);
    m_intensity.reset();
    m_result->clear();
    const bool keyed = service() == GridService::ElectricityMaps;
    m_form->setRowVisible(m_zone, keyed);
    m_form->setRowVisible(m_form->rowCount() - 1, keyed);
    m_tokenNote->setVisible(keyed);
    m_fetch->setEnabled(true);
    m_fetch->setDefault(true);
    m_use->setEnabled(false);
}

void LiveIntensityDialog::showToken(const StoredToken& stored)
{
    m_storedToken = stored.token;
    m_forget->setEnabled(!stored.token.isEmpty());
    m_token->setPlaceholderText(stored.token.isEmpty() ? tr("From your Electricity Maps account")
                                                       : tr("Leave empty to use the one that is kept"));
    const bool keychain = stored.keychainProblem.isEmpty();
    setTone(m_tokenNote, keychain ? Tone::Muted : Tone::Warning);
    if (!keychain)
        m_tokenNote->setText(stored.keychainProblem + ' ' + tr("The token is kept in memory only, until you quit."));
    else if (stored.token.isEmpty())
        m_tokenNote->setText(tr("The token will be kept in the system's keychain."));
    else
        m_tokenNote->setText(tr("A token is in the system's keychain."));
}

void LiveIntensityDialog::fetch()
{
    questionChanged();
    m_fetch->setEnabled(false);
    setTone(m_result, Tone::Muted);
    m_result->setText(tr("Waiting for the service…"));
    m_request = new QObject(this);
    const QString typed = service() == GridService::ElectricityMaps ? m_token->text().trimmed() : QString();
    askGrid({.service = service(),
             .zone = m_zone->text(),
             .token = typed.isEmpty() ? m_storedToken : typed,
             .wholeDay = m_period->currentIndex() == 1},
            m_request, [this, typed](const GridAnswer& answer) { showAnswer(answer, typed); });
}

void LiveIntensityDialog::showAnswer(const GridAnswer& answer, const QString& typedToken)
{
    m_fetch->setEnabled(true);
    // A token is stored only once the service has accepted it, so that a wrong one cannot replace a working one.
    if (!typedToken.isEmpty() && answer.intensity) {
        saveToken(typedToken, this, [this](const StoredToken& stored) {
            m_token->clear();
            showToken(stored);
        });
    }
    m_intensity = answer.intensity;
    setTone(m_result, m_intensity ? Tone::Normal : Tone::Error);
    if (!m_intensity)
        return m_result->setText(answer.problem);
    const QString figure = m_period->currentIndex() == 0
                               ? tr("%1 g/kWh. One reading may be far from the mean over a long run.")
                               : tr("%1 g/kWh on average.");
    m_result->setText(figure.arg(formatNumber(m_intensity->gPerKwh)) + '\n' +
                      QString::fromStdString(m_intensity->source));
    m_use->setEnabled(true);
    m_use->setDefault(true);
    m_use->setFocus();
}

void LiveIntensityDialog::accept()
{
    if (!m_intensity)
        return;
    const auto use = [this, live = *m_intensity](Scenario& scenario) {
        setIntensity(scenario, m_site->currentData().toInt(), live.gPerKwh, live.byHour, live.source);
    };
    if (attempt(this, tr("The intensity cannot be used."),
                [&] { editSelected(m_document, tr("Use live intensity"), use); }))
        QDialog::accept();
}

} // namespace fedprint
