#include "widgets/window/feature_host.h"

#include "widgets/window/view.h"

#include <QTabWidget>

namespace fedprint
{

void showView(QWidget* inWindow, const QString& id)
{
    while (inWindow->parentWidget())
        inWindow = inWindow->parentWidget();
    if (auto* tabs = inWindow->findChild<QTabWidget*>("views"))
        tabs->setCurrentWidget(tabs->findChild<View*>(id));
}

} // namespace fedprint
