@_exported import SectionalContent
@_exported import SectionalDiff
@_exported import SectionalLayout
@_exported import SectionalText
