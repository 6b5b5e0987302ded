#include "core/formats/tiled/document/schema.h"

#include <QHash>
#include <QJsonArray>
#include <QLocale>

namespace tilewright::tiled {
namespace {

QStringList words(const char* text) {
    return QString::fromLatin1(text).split(u' ');
}

} // namespace

ValueType typeOfAttribute(QStringView name) {
    static const QHash<QString, ValueType> types = [] {
        QHash<QString, ValueType> table{{"wangid", ValueType::NumberList},
                                        {"terrain", ValueType::NumberList}};
        for (const QString& number :
             words("firstgid id tileid gid x y width height tilewidth tileheight spacing margin "
                   "tilecount columns rotation opacity offsetx offsety parallaxx parallaxy "
                   "parallaxoriginx parallaxoriginy compressionlevel nextlayerid nextobjectid tile "
                   "probability duration pixelsize hexsidelength skewx skewy"))
            table[number] = ValueType::Number;
        for (const QString& flag :
             words("infinite visible locked repeatx repeaty hflip vflip dflip rotate "
                   "preferuntransformed wrap bold italic underline strikeout kerning"))
            table[flag] = ValueType::Flag;
        return table;
    }();
    return types.value(QString::fromRawData(name.data(), name.size()), ValueType::Text);
}

QStringList attributesOf(const QString& tag) {
    static const QStringList layer =
        words("color draworder id name class x y width height visible locked opacity tintcolor "
              "offsetx offsety parallaxx parallaxy mode repeatx repeaty");
    static const QHash<QString, QStringList> orders{
        {"map", words("version tiledversion class orientation renderorder compressionlevel width "
                      "height tilewidth tileheight infinite hexsidelength staggeraxis staggerindex "
                      "skewx skewy parallaxoriginx parallaxoriginy backgroundcolor nextlayerid "
                      "nextobjectid")},
        {"tileset", words("firstgid source version tiledversion name class tilewidth tileheight "
                          "spacing margin tilecount columns backgroundcolor objectalignment "
                          "tilerendersize fillmode")},
        {"tile", words("id x y width height type class terrain probability")},
        {"layer", layer},
        {"objectgroup", layer},
        {"imagelayer", layer},
        {"group", layer},
        {"object",
         words("id template name type class gid x y width height rotation opacity visible")},
        {"text", words("fontfamily pixelsize wrap color bold italic underline strikeout kerning "
                       "halign valign")},
        {"image", words("format source trans width height")},
        {"transformations", words("hflip vflip rotate preferuntransformed")}};
    static const QStringList others =
        words("name class type propertytype value color tile probability tileid wangid duration "
              "target format encoding compression orientation x y width height");
    return orders.value(tag, others);
}

bool isImplied(const QString& tag, const QString& name, const QString& text) {
    static const QHash<QString, QString> anywhere{{"class", ""},
                                                  {"type", ""},
                                                  {"spacing", "0"},
                                                  {"margin", "0"},
                                                  {"rotation", "0"},
                                                  {"visible", "1"},
                                                  {"locked", "0"},
                                                  {"opacity", "1"},
                                                  {"repeatx", "0"},
                                                  {"repeaty", "0"},
                                                  {"draworder", "topdown"},
                                                  {"compression", ""},
                                                  {"compressionlevel", "-1"}};
    static const QStringList nameless = words("object layer objectgroup imagelayer group");
    if (name == u"name")
        return text.isEmpty() && nameless.contains(tag);
    if (name == u"width" || name == u"height")
        return tag == u"object" && text == u"0";
    const auto implied = anywhere.find(name);
    return implied != anywhere.end() && *implied == text;
}

QString attributeText(const QJsonValue& value) {
    if (value.isBool())
        return value.toBool() ? "1" : "0";
    if (value.toInteger(0) == value.toInteger(1))
        return QString::number(value.toInteger());
    if (value.isDouble())
        return QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest);
    if (!value.isArray())
        return value.toString();
    QStringList numbers;
    for (const QJsonValue number : value.toArray())
        numbers.append(number.toInt() < 0 ? QString() : attributeText(number));
    return numbers.join(u',');
}

} // namespace tilewright::tiled
