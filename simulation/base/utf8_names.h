#pragma once

#include <clocale>

namespace fedprint
{

/// libarchive converts names to the thread's locale, and loses all but ASCII ones in the default "C".
class Utf8Names
{
public:
    Utf8Names() : m_before(uselocale(utf8Locale())) {}
    ~Utf8Names() { uselocale(m_before); }
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;

private:
    static locale_t utf8Locale()
    {
        static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t m_before;
};

} // namespace fedprint
