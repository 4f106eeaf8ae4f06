#include "models/study/application.h"

#include "simulation/base/text.h"

#include <QCoreApplication>

#include <clocale>

namespace fedprint
{

void setUpApplication()
{
    QCoreApplication::setOrganizationName("fedprint");
    QCoreApplication::setApplicationName("fedprint");
    QCoreApplication::setApplicationVersion(QString::fromUtf8(version().data(), std::ssize(version())));
    // Qt adopts the user's C locale, under which libraries would read and write decimal commas in files.
    std::setlocale(LC_NUMERIC, "C");
    Text::install(
        [](const char* source) { return QCoreApplication::translate("fedprint::Text", source).toStdString(); });
}

} // namespace fedprint
