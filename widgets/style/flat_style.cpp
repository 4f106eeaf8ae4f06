#include "widgets/style/flat_style.h"

#include "widgets/style/theme.h"

#include <QPainter>
#include <QStyleOption>
#include <QTableView>
#include <QWidget>

namespace fedprint
{
namespace
{

constexpr double cornerRadius = 5;
constexpr int controlHeight = 26;

/// Antialiases a painter for as long as it lives.
class SmoothPainting
{
public:
    explicit SmoothPainting(QPainter* painter) : m_painter(painter)
    {
        m_painter->save();
        m_painter->setRenderHint(QPainter::Antialiasing);
    }
    ~SmoothPainting() { m_painter->restore(); }
    Q_DISABLE_COPY_MOVE(SmoothPainting)

private:
    QPainter* m_painter;
};

bool inState(const QStyleOption* option, QStyle::State state)
{
    return (option->state & state) == state;
}

bool isHovered(const QStyleOption* option)
{
    return inState(option, QStyle::State_MouseOver | QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption* option)
{
    return inState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

bool isPrimary(const QStyleOption* option, const QWidget* widget)
{
    return widget && widget->property(FlatStyle::primaryProperty).toBool() && inState(option, QStyle::State_Enabled);
}

QColor accentOf(const QStyleOption* option)
{
    return option->palette.color(inState(option, QStyle::State_Enabled) ? QPalette::Link : QPalette::Dark);
}

QColor translucent(QColor colour, float alpha)
{
    colour.setAlphaF(alpha);
    return colour;
}

void drawBox(QPainter* painter, const QRectF& rect, const QColor& fill, const QColor& border = Qt::transparent,
             double radius = cornerRadius)
{
    const SmoothPainting smooth(painter);
    painter->setBrush(fill);
    painter->setPen(QPen(border, 1));
    painter->drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

void drawField(const QStyleOption* option, QPainter* painter, const QWidget* widget, const QColor& fill)
{
    QColor border = option->palette.color(isHovered(option) ? QPalette::Dark : QPalette::Mid);
    if (widget && widget->property(FlatStyle::toneProperty).toInt() == static_cast<int>(Tone::Error))
        border = toneColour(Tone::Error, option->palette);
    else if (inState(option, QStyle::State_HasFocus))
        border = accentOf(option);
    drawBox(painter, option->rect, fill, border);
}

void drawButton(const QStyleOption* option, QPainter* painter, const QWidget* widget, bool flat)
{
    const QPalette& palette = option->palette;
    const bool down = inState(option, QStyle::State_Sunken);
    if (isPrimary(option, widget)) {
        const QColor fill = accentOf(option).darker(down ? 125 : isHovered(option) ? 110 : 100);
        drawBox(painter, option->rect, fill, hasKeyboardFocus(option) ? palette.color(QPalette::Text) : fill);
        return;
    }
    const QColor resting = flat ? QColor(Qt::transparent) : palette.color(QPalette::Mid);
    drawBox(painter, option->rect, flat ? QColor(Qt::transparent) : palette.color(QPalette::Button),
            hasKeyboardFocus(option) ? accentOf(option) : resting);
    if (inState(option, QStyle::State_On) && !flat)
        drawBox(painter, option->rect, translucent(accentOf(option), 0.16F), accentOf(option));
    else if (down || isHovered(option))
        drawBox(painter, option->rect, translucent(palette.color(QPalette::Text), down ? 0.13F : 0.06F));
    else if (inState(option, QStyle::State_On))
        drawBox(painter, option->rect, translucent(accentOf(option), 0.12F));
}

/// The arrow points down, unless it is turned clockwise by the given angle.
void drawChevron(QPainter* painter, const QRectF& rect, double degrees, const QColor& colour, double reach = 3.5)
{
    const SmoothPainting smooth(painter);
    painter->translate(rect.center());
    painter->rotate(degrees);
    painter->setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(QPolygonF{{-reach, -reach / 2}, {0, reach / 2}, {reach, -reach / 2}});
}

void drawTick(const QStyleOption* option, QPainter* painter, bool round)
{
    const QRectF rect = option->rect;
    const bool on = !inState(option, QStyle::State_Off);
    const QColor base = option->palette.color(QPalette::Base);
    drawBox(painter, rect, on ? accentOf(option) : base, on ? accentOf(option) : option->palette.color(QPalette::Dark),
            round ? rect.height() / 2 : 3);
    if (!on)
        return;
    const SmoothPainting smooth(painter);
    const double unit = rect.height() / 16;
    painter->translate(rect.center());
    painter->scale(unit, unit);
    painter->setPen(QPen(base, round ? 6.5 : 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (round)
        painter->drawPoint(QPointF());
    else if (inState(option, QStyle::State_NoChange))
        painter->drawLine(QPointF(-3.5, 0), QPointF(3.5, 0));
    else
        painter->drawPolyline(QPolygonF{{-3.8, 0.2}, {-1.2, 2.9}, {3.9, -2.9}});
}

void drawTab(const QStyleOption* option, QPainter* painter)
{
    const QRectF rect = option->rect;
    if (isHovered(option))
        drawBox(painter, rect.adjusted(1, 2, -1, -3), translucent(option->palette.color(QPalette::Text), 0.06F));
    if (inState(option, QStyle::State_Selected))
        drawBox(painter, QRectF(rect.left() + 4, rect.bottom() - 3, rect.width() - 8, 3), accentOf(option),
                accentOf(option), 1);
}

void drawProgress(const QStyleOptionProgressBar* bar, QPainter* painter)
{
    QRectF done = bar->rect;
    const double span = static_cast<double>(bar->maximum) - bar->minimum;
    done.setWidth(done.width() * (static_cast<double>(bar->progress) - bar->minimum) / span);
    // Pale enough for the bar's text to stay legible on it.
    if (done.width() >= 2)
        drawBox(painter, done, translucent(accentOf(bar), bar->textVisible ? 0.4F : 1), Qt::transparent, 3);
}

void drawHairline(QPainter* painter, const QStyleOption* option, const QRect& line)
{
    painter->fillRect(line, option->palette.color(QPalette::Midlight));
}

/// Without rules, only space keeps a table's columns apart.
bool isGridless(const QWidget* widget)
{
    const auto* table = qobject_cast<const QTableView*>(widget);
    return table && !table->showGrid();
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle(QStringLiteral("fusion")) {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QRect rect = option->rect;
    const QColor colours = option->palette.color(QPalette::ButtonText);
    switch (element) {
    case PE_PanelButtonCommand:
        return drawButton(option, painter, widget, false);
    case PE_PanelButtonTool:
        return drawButton(option, painter, widget, inState(option, State_AutoRaise));
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            return drawField(option, painter, widget, option->palette.color(QPalette::Base));
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return drawTick(option, painter, element == PE_IndicatorRadioButton);
    case PE_IndicatorArrowDown:
        return drawChevron(painter, rect, 0, colours);
    case PE_IndicatorArrowLeft:
        return drawChevron(painter, rect, 90, colours);
    case PE_IndicatorArrowUp:
        return drawChevron(painter, rect, 180, colours);
    case PE_IndicatorArrowRight:
        return drawChevron(painter, rect, 270, colours);
    case PE_IndicatorBranch:
        if (inState(option, State_Children))
            drawChevron(painter, rect, inState(option, State_Open) ? 0 : 270, colours);
        return;
    case PE_Frame:
    case PE_FrameGroupBox:
        return drawBox(painter, rect, Qt::transparent, option->palette.color(QPalette::Midlight),
                       element == PE_Frame ? 0 : cornerRadius);
    case PE_FrameTabWidget:
        return drawHairline(painter, option, QRect(rect.left(), rect.top() + 1, rect.width(), 1));
    case PE_FrameTabBarBase:
        return drawHairline(painter, option, QRect(rect.left(), rect.bottom(), rect.width(), 1));
    case PE_IndicatorToolBarSeparator:
        return drawHairline(painter, option, QRect(rect.center().x(), rect.top() + 5, 1, rect.height() - 10));
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_FrameStatusBarItem:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const QRect rect = option->rect;
    const QRect bottomEdge(rect.left(), rect.bottom(), rect.width(), 1);
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    switch (element) {
    case CE_TabBarTabShape:
        return drawTab(option, painter);
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
            header && widget && isGridless(widget->parentWidget())) {
            QStyleOptionHeader padded = *header;
            padded.rect.adjust(4, 0, -4, 0);
            return QProxyStyle::drawControl(element, &padded, painter, widget);
        }
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(rect, option->palette.color(QPalette::AlternateBase));
        drawHairline(painter, option, bottomEdge);
        if (element == CE_HeaderSection)
            drawHairline(painter, option, QRect(rect.right(), rect.top() + 4, 1, rect.height() - 8));
        return;
    case CE_ToolBar:
        painter->fillRect(rect, option->palette.color(QPalette::Window));
        return drawHairline(painter, option, bottomEdge);
    case CE_ComboBoxLabel:
        // Qt would cut a long choice off silently, so that "Participation 0.25" could read "Participation 0.2".
        if (const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
            QStyleOptionComboBox elided = *combo;
            const int icon = combo->currentIcon.isNull() ? 0 : combo->iconSize.width() + 4;
            const int room = subControlRect(CC_ComboBox, combo, SC_ComboBoxEditField, widget).width() - icon - 2;
            elided.currentText = combo->fontMetrics.elidedText(combo->currentText, Qt::ElideMiddle, room);
            return QProxyStyle::drawControl(element, &elided, painter, widget);
        }
        break;
    case CE_Splitter:
        if (isHovered(option))
            drawHairline(painter, option, rect);
        return;
    case CE_ProgressBarGroove:
        return drawBox(painter, rect, option->palette.color(QPalette::Midlight), Qt::transparent, 3);
    case CE_ProgressBarContents:
        if (progress && progress->maximum > progress->minimum)
            return drawProgress(progress, painter);
        break;
    case CE_ProgressBarLabel:
        if (progress)
            drawItemText(painter, rect, Qt::AlignCenter, option->palette, true, progress->text, QPalette::Text);
        return;
    default:
        break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawSpinBox(const QStyleOptionComplex* option, QPainter* painter, const QWidget* widget) const
{
    const auto* box = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    if (box->frame)
        drawField(option, painter, widget, option->palette.color(QPalette::Base));
    else
        painter->fillRect(option->rect, option->palette.base());
    if (box->buttonSymbols == QAbstractSpinBox::NoButtons)
        return;
    for (const bool up : {true, false}) {
        const bool enabled =
            box->stepEnabled & (up ? QAbstractSpinBox::StepUpEnabled : QAbstractSpinBox::StepDownEnabled);
        drawChevron(painter, subControlRect(CC_SpinBox, option, up ? SC_SpinBoxUp : SC_SpinBoxDown, widget),
                    up ? 180 : 0, option->palette.color(enabled ? QPalette::PlaceholderText : QPalette::Mid), 3);
    }
}

void FlatStyle::drawSlider(const QStyleOptionComplex* option, QPainter* painter, const QWidget* widget) const
{
    const QRectF handle = subControlRect(CC_Slider, option, SC_SliderHandle, widget);
    QRectF track(option->rect.left() + 2, handle.center().y() - 2.5, option->rect.width() - 4, 5);
    drawBox(painter, track, option->palette.color(QPalette::Mid), Qt::transparent, 2);
    track.setRight(handle.center().x());
    drawBox(painter, track, accentOf(option), Qt::transparent, 2);
    const SmoothPainting smooth(painter);
    const bool lit = isHovered(option) || inState(option, State_HasFocus);
    const double radius = std::min(handle.width(), handle.height()) / 2 - 1.5;
    painter->setPen(QPen(accentOf(option), 2));
    painter->setBrush(lit ? accentOf(option) : option->palette.color(QPalette::Base));
    painter->drawEllipse(handle.center(), radius, radius);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    if (control == CC_ComboBox && combo) {
        drawField(option, painter, widget, option->palette.color(combo->editable ? QPalette::Base : QPalette::Button));
        drawChevron(painter, subControlRect(control, option, SC_ComboBoxArrow, widget), 0,
                    option->palette.color(QPalette::PlaceholderText));
    } else if (control == CC_SpinBox && qstyleoption_cast<const QStyleOptionSpinBox*>(option)) {
        drawSpinBox(option, painter, widget);
    } else if (control == CC_Slider && slider && slider->orientation == Qt::Horizontal) {
        drawSlider(option, painter, widget);
    } else if (control == CC_ScrollBar && slider) {
        painter->fillRect(option->rect, option->palette.color(QPalette::Window));
        if (slider->maximum > slider->minimum)
            drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2),
                    option->palette.color(isHovered(option) ? QPalette::Dark : QPalette::Mid), Qt::transparent, 3);
    } else {
        // A flat tool button has no panel at rest, which a primary one needs.
        if (control == CC_ToolButton && isPrimary(option, widget))
            drawButton(option, painter, widget, false);
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return (size + QSize(10, 0)).expandedTo({0, controlHeight + 2});
    case CT_ToolButton:
        return (size + QSize(4, 0)).expandedTo({0, controlHeight});
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return (size + QSize(4, 0)).expandedTo({0, std::max(controlHeight, option->fontMetrics.height() * 3 / 2)});
    case CT_HeaderSection:
        return (size + QSize(12, 0)).expandedTo({0, controlHeight});
    case CT_ItemViewItem:
        return size.expandedTo({0, controlHeight - 4});
    default:
        return size;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(3, 0, -1, 0) : rect;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_HeaderMargin:
        return 4;
    case PM_FocusFrameHMargin: // It also sets the margins of a cell's text.
        return isGridless(widget) ? 7 : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_ScrollBarExtent:
        return 11;
    case PM_TabBarTabHSpace:
        return 20;
    case PM_TabBarTabVSpace:
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return 16;
    case PM_ToolTipLabelFrameWidth:
        return 5;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_UnderlineShortcut:
        return 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_Table_GridLineColor:
        if (option)
            return static_cast<int>(option->palette.color(QPalette::Midlight).rgba());
        break;
    default:
        break;
    }
    return QProxyStyle::styleHint(hint, option, widget, data);
}

} // namespace fedprint
