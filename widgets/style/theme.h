#pragma once

#include <QColor>

class QFont;
class QIcon;
class QLabel;
class QPalette;
class QWidget;

namespace fedprint
{

enum class Theme { System, Light, Dark };

/// Gives the whole application its style, palette and icon. Call once the QApplication exists, and again to switch.
void applyTheme(Theme theme);

/// The Inter typeface where it is installed, and otherwise the platform's font.
QFont productFont();
QIcon applicationIcon();

enum class Tone { Normal, Muted, Error, Warning, Good };

bool isDark(const QPalette& palette);
/// The colour of such text on this palette's window.
QColor toneColour(Tone tone, const QPalette& palette);
/// Colours a widget's text, through later changes of theme too. With Error, a field also gets a red border.
void setTone(QWidget* widget, Tone tone);

/// Semi-bold and `scale` times the usual size.
void setHeading(QWidget* widget, double scale = 1);
/// Fills a push button or tool button with the accent colour: the one thing to do next.
void setPrimary(QWidget* button);

/// A word-wrapped label that never reads its text as markup.
QLabel* plainLabel(const QString& text, Tone tone = Tone::Normal, QWidget* parent = nullptr);

} // namespace fedprint
