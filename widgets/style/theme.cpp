#include "widgets/style/theme.h"

#include "widgets/style/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QIcon>
#include <QLabel>
#include <QPainter>
#include <QStyleHints>
#include <QSvgRenderer>
#include <QToolTip>

namespace fedprint
{
namespace
{

QPalette themePalette(bool dark)
{
    QPalette palette;
    const auto set = [&](std::initializer_list<QPalette::ColorRole> roles, QRgb onLight, QRgb onDark,
                         QPalette::ColorGroup group = QPalette::All) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(group, role, QColor(dark ? onDark : onLight));
    };
    const auto texts = {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                        QPalette::HighlightedText};
    set(texts, 0x1B2430, 0xE6E9EE);
    set({QPalette::Window}, 0xF4F5F7, 0x22262D);
    set({QPalette::Base}, 0xFFFFFF, 0x181B20);
    set({QPalette::AlternateBase}, 0xF8F9FB, 0x1E2228);
    set({QPalette::Button, QPalette::ToolTipBase}, 0xFFFFFF, 0x2E333C);
    set({QPalette::Light, QPalette::BrightText}, 0xFFFFFF, 0x3C434E);
    set({QPalette::Midlight}, 0xE2E5EA, 0x323842);
    set({QPalette::Mid}, 0xCAD0D8, 0x474F5B);
    set({QPalette::Dark}, 0x97A0AC, 0x707A88);
    set({QPalette::Shadow}, 0x5C6673, 0x0C0E11);
    set({QPalette::PlaceholderText}, 0x5C6673, 0x9FA8B5);
    // A pale selection keeps scenario markers and muted text legible on it.
    set({QPalette::Highlight}, 0xCFE5F5, 0x24486A);
    set({QPalette::Link, QPalette::LinkVisited}, 0x0068A5, 0x5DB2EE);
    set(texts, 0x97A0AC, 0x707A88, QPalette::Disabled);
    set({QPalette::Button, QPalette::Base}, 0xF4F5F7, 0x22262D, QPalette::Disabled);
    return palette;
}

bool desktopIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    static const bool dark = isDark(QApplication::palette()); // Read before our palette replaces the system's.
    return dark;
#endif
}

/// Gives a toned or primary widget the text colour that the current theme has for it.
void recolour(QWidget* widget)
{
    const QPalette theme = QApplication::palette();
    const QVariant tone = widget->property(FlatStyle::toneProperty);
    const bool primary = widget->property(FlatStyle::primaryProperty).toBool();
    if (!tone.isValid() && !primary)
        return;
    const QColor colour = primary ? theme.color(QPalette::Base) : toneColour(static_cast<Tone>(tone.toInt()), theme);
    QPalette palette;
    for (const QPalette::ColorGroup group : {QPalette::Active, QPalette::Inactive})
        for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
            palette.setColor(group, role, colour);
    widget->setPalette(palette);
    widget->update();
}

/// A label gives its links their colour when it reads its text, so it must read it again.
void recolourLinks(QWidget* widget)
{
    auto* label = qobject_cast<QLabel*>(widget);
    if (label == nullptr || label->textFormat() != Qt::RichText)
        return;
    const QString text = label->text();
    label->clear();
    label->setText(text);
}

} // namespace

void applyTheme(Theme theme)
{
    const bool desktopDark = desktopIsDark();
    if (!dynamic_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
        QApplication::setFont(productFont());
        QApplication::setWindowIcon(applicationIcon());
    }
    const QPalette palette = themePalette(theme == Theme::System ? desktopDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    for (QWidget* widget : QApplication::allWidgets()) {
        recolour(widget);
        recolourLinks(widget);
    }
}

QFont productFont()
{
    QFont font = QApplication::font();
    static const bool hasInter = QFontDatabase::hasFamily(QStringLiteral("Inter"));
    if (hasInter)
        font.setFamilies({QStringLiteral("Inter")});
    font.setHintingPreference(QFont::PreferVerticalHinting);
    return font;
}

QIcon applicationIcon()
{
    // Rendered here, so that it shows without the SVG icon plugin.
    QSvgRenderer drawing(QStringLiteral(":/icons/fedprint.svg"));
    QIcon icon;
    for (const int side : {16, 32, 64, 128}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

bool isDark(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor toneColour(Tone tone, const QPalette& palette)
{
    const bool dark = isDark(palette);
    switch (tone) {
    case Tone::Muted:
        return {dark ? 0x9FA8B5U : 0x5C6673U};
    case Tone::Error:
        return {dark ? 0xFF8A80U : 0xB3261EU};
    case Tone::Warning:
        return {dark ? 0xF0B85AU : 0x8F5A00U};
    case Tone::Good:
        return {dark ? 0x4FD1A5U : 0x00755AU};
    case Tone::Normal:
        break;
    }
    return palette.color(QPalette::WindowText);
}

void setTone(QWidget* widget, Tone tone)
{
    if (widget->property(FlatStyle::toneProperty) == QVariant(static_cast<int>(tone)))
        return;
    widget->setProperty(FlatStyle::toneProperty, static_cast<int>(tone));
    recolour(widget);
}

void setHeading(QWidget* widget, double scale)
{
    QFont font = QApplication::font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(QFontInfo(font).pointSizeF() * scale);
    widget->setFont(font);
}

void setPrimary(QWidget* button)
{
    button->setProperty(FlatStyle::primaryProperty, true);
    recolour(button);
}

QLabel* plainLabel(const QString& text, Tone tone, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    if (tone != Tone::Normal)
        setTone(label, tone);
    return label;
}

} // namespace fedprint
