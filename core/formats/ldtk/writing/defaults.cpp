#include "core/formats/ldtk/writing/defaults.h"

#include "core/formats/ldtk/project_file.h"

#include <QJsonDocument>

namespace tilewright::ldtk {
namespace {

constexpr auto defaultsText = R"({
"project": {
    "__header__": {"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3"},
    "jsonVersion": "1.5.3", "appBuildId": 0, "identifierStyle": "Free", "toc": [], "worlds": [],
    "worldLayout": "Free", "worldGridWidth": 256, "worldGridHeight": 256, "defaultPivotX": 0,
    "defaultPivotY": 0, "bgColor": "#40465B", "minifyJson": false, "externalLevels": false,
    "exportTiled": false, "simplifiedExport": false, "imageExportMode": "None",
    "exportLevelBg": true, "pngFilePattern": null, "backupOnSave": false, "backupLimit": 10,
    "backupRelPath": null, "levelNamePattern": "Level_%idx", "tutorialDesc": null,
    "customCommands": [], "flags": []},
"level": {
    "worldX": 0, "worldY": 0, "worldDepth": 0, "bgColor": null, "useAutoIdentifier": false,
    "bgRelPath": null, "bgPos": null, "__bgPos": null, "bgPivotX": 0.5, "bgPivotY": 0.5,
    "__smartColor": "#ADADB5", "externalRelPath": null, "__neighbours": []},
"tileset": {
    "identifier": "Tiles", "embedAtlas": null, "tags": [], "savedSelections": [],
    "cachedPixelData": null},
"layer": {
    "doc": null, "uiColor": null, "guideGridWid": 0, "guideGridHei": 0, "inactiveOpacity": 1,
    "hideInList": false, "hideFieldsWhenInactive": true, "canSelectWhenInactive": true,
    "renderInWorldView": true, "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": true,
    "requiredTags": [], "excludedTags": [], "uiFilterTags": [], "useAsyncRender": false,
    "intGridValues": [], "intGridValuesGroups": [], "autoRuleGroups": [],
    "autoSourceLayerDefUid": null, "autoTilesKilledByOtherLayerUid": null, "tilePivotX": 0,
    "tilePivotY": 0, "biomeFieldUid": null},
"layerInstance": {
    "pxOffsetX": 0, "pxOffsetY": 0, "visible": true, "optionalRules": [], "seed": 0,
    "overrideTilesetUid": null, "intGridCsv": [], "autoLayerTiles": [], "gridTiles": [],
    "entityInstances": []},
"enum": {"iconTilesetUid": null, "externalRelPath": null, "externalFileChecksum": null, "tags": []},
"ruleGroup": {
    "color": null, "icon": null, "active": true, "isOptional": false, "usesWizard": false,
    "requiredBiomeValues": [], "biomeRequirementMode": 0},
"rule": {
    "active": true, "size": 3, "alpha": 1, "chance": 1, "breakOnMatch": true, "flipX": false,
    "flipY": false, "xModulo": 1, "yModulo": 1, "xOffset": 0, "yOffset": 0, "tileXOffset": 0,
    "tileYOffset": 0, "tileRandomXMin": 0, "tileRandomXMax": 0, "tileRandomYMin": 0,
    "tileRandomYMax": 0, "checker": "None", "tileMode": "Single", "pivotX": 0, "pivotY": 0,
    "invalidated": false, "perlinActive": false, "perlinSeed": 0, "perlinScale": 0.2,
    "perlinOctaves": 2},
"entity": {
    "tags": [], "exportToToc": false, "allowOutOfBounds": true, "doc": null, "resizableX": true,
    "resizableY": true, "minWidth": null, "maxWidth": null, "minHeight": null, "maxHeight": null,
    "keepAspectRatio": false, "tileOpacity": 1, "fillOpacity": 0.2, "lineOpacity": 1,
    "hollow": false, "showName": true, "tilesetId": null, "tileRenderMode": "Stretch",
    "tileRect": null, "uiTileRect": null, "nineSliceBorders": [], "maxCount": 0,
    "limitScope": "PerLevel", "limitBehavior": "MoveLastOne"},
"field": {
    "doc": null, "isArray": false, "arrayMinLength": null, "arrayMaxLength": null,
    "editorDisplayScale": 1, "editorDisplayPos": "Above", "editorLinkStyle": "StraightArrow",
    "editorDisplayColor": null, "editorAlwaysShow": false, "editorShowInWorld": true,
    "editorCutLongValues": true, "editorTextSuffix": null, "editorTextPrefix": null,
    "useForSmartColor": false, "exportToToc": false, "searchable": false, "min": null, "max": null,
    "regex": null, "acceptFileTypes": null, "defaultOverride": null, "textLanguageMode": null,
    "symmetricalRef": false, "autoChainRef": false, "allowOutOfLevelRef": true,
    "tilesetUid": null, "allowedRefs": "Any", "allowedRefsEntityUid": null, "allowedRefTags": []}
})";

} // namespace

QJsonObject withDefaults(const char* kind, const QJsonObject& values) {
    static const QJsonObject defaults = QJsonDocument::fromJson(defaultsText).object();
    return withMembers(defaults[QLatin1String(kind)].toObject(), values);
}

} // namespace tilewright::ldtk
