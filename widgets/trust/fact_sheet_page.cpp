#include "widgets/trust/fact_sheet_page.h"

#include "models/base/files.h"
#include "models/base/format.h"
#include "models/document/study_document.h"
#include "models/trust/trust_tables.h"
#include "simulation/scenario/settings.h"
#include "simulation/trust/fact_sheet.h"
#include "widgets/style/theme.h"
#include "widgets/trust/outcome_picker.h"
#include "widgets/trust/text_grid_view.h"
#include "widgets/window/dialogs.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace fedprint
{

FactSheetPage::FactSheetPage(StudyDocument& document, QWidget* parent)
    : View(document, parent),
      m_picker(new OutcomePicker(document, OutcomePicker::Selection, tr("The selected option"))),
      m_grid(new TextGridView("factSheet", tr("Fact sheet")))
{
    auto* save = new QPushButton(tr("Export JSON…"));
    save->setObjectName("exportFactSheet");
    connect(save, &QPushButton::clicked, this, [this] { exportFactSheet(this, this->document()); });

    auto* controls = new QHBoxLayout;
    controls->addWidget(plainLabel(tr("What you declare holds for every option."), Tone::Muted), 1);
    controls->addWidget(m_picker, 1);
    controls->addWidget(save);
    auto* body = new QHBoxLayout;
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body->addWidget(buildForm(), 1);
    body->addWidget(m_grid, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(controls);
    layout->addLayout(body, 1);
}

QWidget* FactSheetPage::buildForm()
{
    auto* panel = new QWidget;
    auto* form = new QVBoxLayout(panel);
    form->setSpacing(3);
    form->setContentsMargins({});
    for (const Setting& setting : settings()) {
        if (!setting.key.starts_with("factsheet."))
            continue;
        const QString label = QString::fromStdString(setting.label);
        const QString help = QString::fromStdString(setting.help);
        const auto store = [this, &setting](const Value& value) { declare(setting.key, value); };
        if (setting.access.type == SettingType::Flag) {
            auto* box = m_flags[setting.key] = new QCheckBox(label);
            box->setObjectName(QString::fromStdString(setting.key));
            box->setToolTip(plainToolTip(help));
            connect(box, &QCheckBox::clicked, this, [store](bool checked) { store(checked); });
            form->addWidget(box);
        } else {
            auto* text = m_texts[setting.key] = new QPlainTextEdit;
            text->setObjectName(QString::fromStdString(setting.key));
            text->setPlaceholderText(help);
            text->setTabChangesFocus(true);
            text->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
            connect(text, &QPlainTextEdit::textChanged, this,
                    [store, text] { store(text->toPlainText().toStdString()); });
            text->setAccessibleName(label);
            form->addWidget(plainLabel(label));
            form->addWidget(text, 1);
        }
    }
    return panel;
}

void FactSheetPage::declare(const std::string& key, const Value& value)
{
    const auto change = [&](Study& study) {
        for (Scenario& option : study.scenarios)
            setValue(option, key, value);
    };
    document().edit(tr("Edit the fact sheet"), change, QString::fromStdString(key));
}

void FactSheetPage::refresh()
{
    const Scenario& scenario = document().selectedScenario();
    for (const auto& [key, text] : m_texts) {
        const QString stored = QString::fromStdString(std::get<std::string>(valueOf(scenario, key)));
        if (const QSignalBlocker quiet(text); text->toPlainText() != stored)
            text->setPlainText(stored);
    }
    for (const auto& [key, box] : m_flags)
        box->setChecked(std::get<bool>(valueOf(scenario, key)));
    const Results& results = document().results();
    m_grid->setGrid(factSheetGrid(results.first(results.outcomes[m_picker->refill().value_or(0)])), 1);
}

void exportFactSheet(QWidget* parent, const StudyDocument& document)
{
    const std::shared_ptr<const Results> results = document.sharedResults();
    std::vector<const Result*> seeds;
    for (const std::size_t index : results->outcomes[document.selectedOutcome()].results)
        seeds.push_back(&results->cases[index]);
    const QString path = askSavePath(parent, FactSheetPage::tr("Export Fact Sheet"), FactSheetPage::tr("JSON (*.json)"),
                                     QStringLiteral("factsheet.json"));
    if (!path.isEmpty()) {
        attempt(parent, FactSheetPage::tr("The fact sheet could not be exported."),
                [&] { writeFile(path, QByteArray::fromStdString(factSheetJson(seeds))); });
    }
}

} // namespace fedprint
