#include "widgets/trust/trust_detail_panel.h"

#include "models/catalogue/entry.h"
#include "models/charts/plain_words.h"
#include "models/document/study_document.h"
#include "models/trust/pillar_text.h"
#include "models/trust/trust_text.h"
#include "simulation/base/error.h"
#include "simulation/base/text.h"
#include "simulation/scenario/settings.h"
#include "widgets/style/theme.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace fedprint
{
namespace
{

/// Each proposal's raw value, then the reasons for any that are unavailable, then the notes.
QString readingOfNode(const TrustNode& node, const std::vector<Proposal>& proposals)
{
    QStringList raws;
    QStringList remarks;
    bool anyRaw = false;
    for (const Proposal& proposal : proposals) {
        const TrustItem& item = proposal.trust.items[node.index];
        anyRaw = anyRaw || item.raw;
        raws << (item.raw ? formatRaw(item) : formatScore(item));
        if (!item.score)
            remarks << withSettingNames(QString::fromStdString(item.reason));
        if (!item.note.empty())
            remarks << QString::fromStdString(item.note);
    }
    remarks.removeDuplicates();
    if (anyRaw)
        remarks.prepend(TrustDetailPanel::tr("Raw: %1.").arg(raws.join(u" · ")));
    return remarks.join(u' ');
}

} // namespace

TrustDetailPanel::TrustDetailPanel(StudyDocument& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_heading(plainLabel({})), m_reading(plainLabel({}, Tone::Muted)),
      m_advice(plainLabel({})), m_error(plainLabel({}, Tone::Error)), m_preset(new QComboBox),
      m_reset(new QPushButton(tr("Reset"))), m_slider(new QSlider(Qt::Horizontal)), m_share(new QDoubleSpinBox),
      m_lower(new QLineEdit), m_upper(new QLineEdit)
{
    setHeading(m_heading);
    m_heading->setObjectName("trustHeading");
    m_reading->setObjectName("trustReading");
    m_advice->setObjectName("trustAdvice");
    m_error->setObjectName("trustError");
    m_error->hide();

    auto* texts = new QVBoxLayout;
    texts->setSpacing(2);
    for (QLabel* label : {m_heading, m_reading, m_advice, m_error})
        texts->addWidget(label);
    texts->addStretch();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(16);
    layout->addLayout(texts, 1);
    layout->addWidget(buildControls(), 0, Qt::AlignTop);
}

QWidget* TrustDetailPanel::buildControls()
{
    const auto name = [](QWidget* widget, const char* object, const QString& help) {
        widget->setObjectName(object);
        widget->setAccessibleName(help);
        widget->setToolTip(help);
    };
    name(m_preset, "trustPreset", tr("The set of weights to start from"));
    name(m_reset, "trustReset", tr("Put every option's weights and bounds back to the preset's"));
    name(m_slider, "trustSlider", tr("Its share of its group's weight, in every option"));
    name(m_share, "trustShare", m_slider->toolTip());
    name(m_lower, "trustLower", tr("The lower bound of its scale, in every option"));
    name(m_upper, "trustUpper", tr("The upper bound of its scale, in every option"));
    for (const Choice& choice : findSetting("trust.preset").setting->choices)
        m_preset->addItem(QString::fromStdString(choice.label));
    m_preset->setPlaceholderText(tr("Custom"));
    m_slider->setRange(0, 100);
    m_share->setRange(0, 100);
    m_share->setDecimals(1);
    m_share->setSuffix(QStringLiteral("%"));
    m_share->setKeyboardTracking(false);

    connect(m_preset, &QComboBox::activated, this, &TrustDetailPanel::choosePreset);
    connect(m_reset, &QPushButton::clicked, this,
            [this] { choosePreset(static_cast<int>(m_document.selectedScenario().trust.preset)); });
    connect(m_slider, &QSlider::valueChanged, this, [this](int percent) { editShare(percent / 100.0); });
    connect(m_share, &QDoubleSpinBox::valueChanged, this, [this](double percent) { editShare(percent / 100); });
    for (QLineEdit* bound : {m_lower, m_upper})
        connect(bound, &QLineEdit::editingFinished, this, &TrustDetailPanel::editBounds);

    auto* controls = new QWidget;
    auto* grid = new QGridLayout(controls);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    auto* bounds = new QHBoxLayout;
    bounds->setSpacing(6);
    for (QLineEdit* bound : {m_lower, m_upper})
        bound->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bounds->addWidget(m_lower);
    bounds->addWidget(m_upper);
    grid->addWidget(new QLabel(tr("Preset")), 0, 0);
    grid->addWidget(m_preset, 0, 1);
    grid->addWidget(m_reset, 0, 2);
    grid->addWidget(new QLabel(tr("Weight")), 1, 0);
    grid->addWidget(m_slider, 1, 1);
    grid->addWidget(m_share, 1, 2);
    grid->addWidget(new QLabel(tr("Bounds")), 2, 0);
    grid->addLayout(bounds, 2, 1, 1, 2);
    controls->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return controls;
}

void TrustDetailPanel::explain(const TrustNode* node, const std::vector<Proposal>& proposals)
{
    if (std::exchange(m_node, node) != node) {
        m_error->hide();
        m_lower->setModified(false);
        m_upper->setModified(false);
    }
    showTexts(proposals);
    showControls(proposals.front());
}

void TrustDetailPanel::showTexts(const std::vector<Proposal>& proposals)
{
    if (!m_node) {
        m_heading->setText(tr("Trust score"));
        m_reading->setText(tr("Click a spoke or a row to open it. Greyed rows carry no weight."));
    } else {
        const QString label = QString::fromStdString(m_node->label);
        m_heading->setText(m_node->level == TrustLevel::Metric
                               ? label + QStringLiteral(" · ") + inputKindLabel(*m_node, proposals)
                               : label);
        m_reading->setText(
            (QString::fromStdString(m_node->measures) + u' ' + readingOfNode(*m_node, proposals)).trimmed());
    }
    if (m_node && m_node->level == TrustLevel::Metric) {
        m_advice->setText(tr("To raise it: %1").arg(QString::fromStdString(m_node->advice)));
    } else {
        m_advice->setText(stepSentence(m_document.results(), proposals.front(), m_node));
    }
}

void TrustDetailPanel::showControls(const Proposal& proposal)
{
    const QSignalBlocker quietSlider(m_slider);
    const QSignalBlocker quietShare(m_share);
    m_preset->setCurrentIndex(isCustom(proposal.config) ? -1 : static_cast<int>(proposal.config.preset));
    m_reset->setEnabled(std::ranges::any_of(m_document.study().scenarios, [&proposal](const Scenario& scenario) {
        return scenario.trust != TrustConfig{scenario.trust.declared, proposal.config.preset};
    }));

    const double percent = m_node ? 100 * proposal.trust.items[m_node->index].share : 100;
    m_slider->setEnabled(m_node && hasSiblings(*m_node));
    m_share->setEnabled(m_slider->isEnabled());
    m_slider->setValue(qRound(percent));
    if (std::abs(m_share->value() - percent) > 0.05)
        m_share->setValue(percent);

    const bool bounded = m_node && m_node->hasBounds();
    const TrustBounds bounds = bounded ? boundsOf(*m_node, proposal.config) : TrustBounds();
    for (const auto& [field, bound] : {std::pair(m_lower, bounds.lower), std::pair(m_upper, bounds.upper)}) {
        field->setEnabled(bounded);
        if (!field->isModified())
            field->setText(bounded ? typedText(bound) : QString());
    }
}

void TrustDetailPanel::editEvery(const QString& text, const std::function<void(TrustConfig&)>& change,
                                 const QString& mergeKey)
{
    m_error->hide();
    m_lower->setModified(false);
    m_upper->setModified(false);
    m_document.edit(
        text,
        [&change](Study& study) {
            for (Scenario& scenario : study.scenarios)
                change(scenario.trust);
        },
        mergeKey);
}

void TrustDetailPanel::editShare(double share)
{
    if (!m_node)
        return;
    TrustConfig edited = m_document.selectedScenario().trust;
    setShare(edited, *m_node, share);
    const auto copyGroup = [&](TrustConfig& config) {
        for (const std::size_t index : trustChildren(m_node->parent)) {
            const TrustNode& sibling = trustNodes()[index];
            if (weightOf(sibling, config) != weightOf(sibling, edited))
                config.weights[sibling.id] = weightOf(sibling, edited);
        }
    };
    editEvery(tr("Change the weight of %1").arg(QString::fromStdString(m_node->label)), copyGroup,
              QString::fromStdString(weightKey(*m_node)));
}

void TrustDetailPanel::editBounds()
{
    if (!m_node || !(m_lower->isModified() || m_upper->isModified()))
        return;
    const std::string lowerKey = lowerBoundKey(*m_node);
    const std::string upperKey = upperBoundKey(*m_node);
    Scenario trial;
    try {
        setValue(trial, lowerKey, parseTyped(lowerKey, m_lower->text()));
        setValue(trial, upperKey, parseTyped(upperKey, m_upper->text()));
        if (const TrustBounds bounds = boundsOf(*m_node, trial.trust); bounds.lower >= bounds.upper)
            throw InputError(Text::tr("The lower bound must be below the upper bound."));
    } catch (const InputError& error) {
        m_error->setText(QString::fromUtf8(error.what()));
        m_error->show();
        return;
    }
    editEvery(tr("Change the bounds of %1").arg(QString::fromStdString(m_node->label)), [&](TrustConfig& config) {
        for (const auto end : {&TrustConfig::lowerBounds, &TrustConfig::upperBounds}) {
            (config.*end).erase(m_node->id);
            (config.*end).insert((trial.trust.*end).begin(), (trial.trust.*end).end());
        }
    });
}

void TrustDetailPanel::choosePreset(int preset)
{
    editEvery(tr("Use a preset's trust weights"), [preset](TrustConfig& config) {
        config = {config.declared, static_cast<WeightPreset>(preset)};
    });
}

} // namespace fedprint
