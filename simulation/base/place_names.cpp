#include "simulation/base/place_names.h"

namespace fedprint
{
namespace
{

std::string (*translatePlace)(const std::string&) = nullptr;

} // namespace

std::string shownPlace(const std::string& name)
{
    return translatePlace != nullptr ? translatePlace(name) : name;
}

void installPlaceNames(std::string (*translate)(const std::string&))
{
    translatePlace = translate;
}

} // namespace fedprint
