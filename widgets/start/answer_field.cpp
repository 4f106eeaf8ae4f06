#include "widgets/start/answer_field.h"

#include "models/base/format.h"
#include "models/catalogue/entry.h"
#include "simulation/base/error.h"
#include "widgets/editors/picker.h"
#include "widgets/editors/two_line_delegate.h"
#include "widgets/style/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include <algorithm>
#include <cmath>

namespace fedprint
{
namespace
{

/// A message without its leading key, which means nothing to a newcomer.
QString plainProblem(const QString& message)
{
    const qsizetype colon = message.indexOf(": ");
    if (colon < 0 || message.left(colon).contains(' '))
        return message;
    return message.mid(colon + 2, 1).toUpper() + message.mid(colon + 3);
}

/// Such as 5,000,000 or 5M. Throws InputError.
Value typedCount(const QString& text)
{
    const double count = parseTypedNumber(QString::fromStdString(withSuffixAsExponent(text.toStdString()))).value_or(0);
    if (count < 1 || count != std::floor(count))
        throw InputError(AnswerField::tr("Enter a whole number of 1 or more.").toStdString());
    return count;
}

} // namespace

AnswerField::AnswerField(SetupAnswers& answers, std::string key, const QString& label, QString help)
    : m_answers(answers), m_key(std::move(key)), m_setting(findSetting(m_key).setting), m_help(std::move(help))
{
    QWidget* control = createControl();
    control->setObjectName(QString::fromStdString(m_key));
    control->setAccessibleName(label.isEmpty() ? QString::fromStdString(m_setting->label) : label);
    control->setAccessibleDescription(m_help);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusProxy(control);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(control);
    if (label.isEmpty())
        return;
    QLabel* title = plainLabel(label);
    setHeading(title);
    title->setBuddy(control);
    m_note = plainLabel(m_help, Tone::Muted);
    m_note->setFont(smallerFont(m_note->font()));
    m_note->setAlignment(Qt::AlignTop);
    layout->insertWidget(0, title);
    layout->addWidget(m_note, 1);
}

QWidget* AnswerField::createControl()
{
    if (m_setting->lookup != Lookup::None) {
        auto* picker = new Picker(m_setting->lookup);
        connect(picker, &Picker::picked, this, &AnswerField::take);
        return m_text = picker;
    }
    if (!m_setting->choices.empty()) {
        m_choice = new QComboBox;
        for (const Choice& choice : m_setting->choices)
            m_choice->addItem(QString::fromStdString(choice.label), QString::fromStdString(choice.id));
        connect(m_choice, &QComboBox::activated, this, [this] { take(m_choice->currentData().toString()); });
        return m_choice;
    }
    m_text = new QLineEdit;
    connect(m_text, &QLineEdit::editingFinished, this, [this] {
        if (m_text->isModified())
            take(m_text->text());
    });
    return m_text;
}

void AnswerField::take(const QString& text)
{
    try {
        const bool counts = m_setting->key == "share" || m_setting->key == "samples";
        // A share is shown in per cent, so 5 means 5%.
        const bool percent = m_setting->range.max <= 1 && parseTypedNumber(text).value_or(0) >= 1;
        const Value value =
            counts ? typedCount(text) : parseTyped(m_key, percent ? text.trimmed() + u'%' : text.trimmed());
        setValue(m_answers.draft, m_key, value);
        completeFigures(m_answers.draft);
        discardEntry();
    } catch (const InputError& error) {
        m_refusal = plainProblem(QString::fromUtf8(error.what()));
    }
    Q_EMIT entered();
}

void AnswerField::discardEntry()
{
    m_refusal.clear();
    if (m_text)
        m_text->setModified(false);
}

void AnswerField::setPlaceholder(const QString& text)
{
    m_placeholder = text;
}

void AnswerField::setHelp(const QString& text)
{
    m_help = text;
    focusProxy()->setAccessibleDescription(text);
}

void AnswerField::refresh(const std::vector<Problem>& problems)
{
    // A fleet of one group is named without its number.
    const auto isMine = [this](const Problem& one) {
        return one.key == m_key || (m_key == siteKey(0, m_setting->key) && one.key == "clients." + m_setting->key);
    };
    const auto found = std::ranges::find_if(problems, isMine);
    m_problem = found == problems.end() ? QString() : plainProblem(QString::fromStdString(found->message));
    if (m_choice)
        m_choice->setCurrentIndex(
            m_choice->findData(QString::fromStdString(valueText(valueOf(m_answers.draft, m_key)))));
    else
        showText();
    const bool wrong = !problem().isEmpty();
    setTone(focusProxy(), wrong ? Tone::Error : Tone::Normal);
    if (!m_note)
        return;
    QString help = m_help;
    if (help.isEmpty() && m_setting->lookup != Lookup::None) {
        Scenario project = m_answers.draft;
        project.training.dataset.clear(); // It is the simulation's, and its classes would change the model's size.
        help = storedEntry(m_setting->lookup, project, valueText(valueOf(project, m_key))).detail;
    }
    m_note->setText(wrong ? problem() : help);
    setTone(m_note, wrong ? Tone::Error : Tone::Muted);
}

void AnswerField::showText()
{
    const Scenario& draft = m_answers.draft;
    const Value value = valueOf(draft, m_key);
    QString shown = typedText(value);
    if (const double* number = std::get_if<double>(&value)) {
        if (m_setting->range.max <= 1)
            shown = QLocale().toString(*number * 100, 'g', 12) + u'%';
        else if (*number == std::floor(*number))
            shown = formatCount(std::llround(*number));
    }
    if (m_setting->lookup != Lookup::None)
        if (const QString name = storedEntry(m_setting->lookup, draft, valueText(value)).name; !name.isEmpty())
            shown = name;

    QString placeholder = m_placeholder;
    if (m_setting->perSite && m_setting->access.optional) {
        // A key for all groups shows a figure only if they agree on it.
        const int site = findSetting(m_key).site;
        const bool all = site == SettingRef::EveryGroup;
        const auto usual = [&](int group) {
            const auto fallback = fallbackOf(draft, siteKey(group, m_setting->key));
            return fallback ? formatNumber(fallback->value) : QString();
        };
        placeholder = usual(all ? 0 : site);
        for (int group = 1; all && group < std::ssize(draft.deployment.clients); ++group) {
            if (m_setting->access.get(draft, group) != value || (shown.isEmpty() && usual(group) != placeholder)) {
                shown.clear();
                placeholder = tr("Differs by site");
                break;
            }
        }
    }
    if (m_setting->lookup == Lookup::None)
        m_text->setPlaceholderText(placeholder);
    if (!m_text->isModified() && m_refusal.isEmpty() && m_text->text() != shown) {
        m_text->setText(shown);
        m_text->setCursorPosition(0);
    }
}

} // namespace fedprint
