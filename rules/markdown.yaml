# The words that Markdown reference pages use. They are compared whole, in lower case.
markdown:
  # What may stand before a tool's name in its heading, as in "Tool: get_weather".
  tool_labels: [tool, function, method, command, 工具, 函数, 接口, 方法]
  # Headings and labels inside a tool's section.
  sections:
    description: [description, summary, purpose, 描述, 说明, 功能, 简介, 功能描述, 功能说明]
    parameters: [parameters, parameter, params, arguments, args, inputs, input, input parameters,
      request parameters, options, 参数, 入参, 输入, 输入参数, 请求参数, 参数说明, 参数列表]
    required: [required parameters, required arguments, required inputs, required, 必填参数, 必选参数]
    optional: [optional parameters, optional arguments, optional inputs, optional, 可选参数, 选填参数]
    returns: [returns, return, return value, response, output, outputs, result, results,
      response fields, 返回, 返回值, 返回结果, 返回参数, 返回字段, 输出, 出参, 响应]
    other: [example, examples, usage, errors, notes, see also, overview, introduction,
      example request, example response, 示例, 用法, 错误, 错误码, 备注, 概述, 请求示例, 返回示例]
  # The heads of a table's columns.
  columns:
    name: [name, parameter, param, argument, arg, field, property, key, parameter name, field name,
      名称, 参数, 参数名, 参数名称, 字段, 字段名]
    type: [type, data type, 类型, 数据类型, 参数类型]
    required: [required, mandatory, req, 必填, 必需, 必选, 必须, 是否必填, 是否必须, 是否必需, 是否必选]
    optional: [optional, 可选, 是否可选]
    description: [description, meaning, notes, details, constraints, 说明, 描述, 含义, 备注, 参数说明]
    default: [default, default value, defaults, 默认, 默认值]
    enum: [values, allowed values, allowed, enum, choices, options, 可选值, 取值, 枚举, 枚举值]
    minimum: [minimum, min, 最小值]
    maximum: [maximum, max, 最大值]
    format: [format, 格式]
    example: [example, sample, 示例, 示例值]
  # What a cell, or a word in brackets after a name, may say.
  marks:
    required: [required, mandatory, 必填, 必需, 必选, 必须]
    optional: [optional, 可选, 选填, 非必填]
    "yes": ["yes", "y", "true", x, ✓, ✔, ✔️, ✅, √, 是]
    "no": ["no", "n", "false", ✗, ✘, ❌, ×, 否]
    nothing: ["", "-", —, –, n/a, none, no parameters, no arguments, 无, 无参数]
  # Words for types, beside those of JSON Schema and Python.
  types:
    string: [字符串, 文本]
    integer: [整数, 整型]
    number: [数字, 数值, 浮点数, 浮点型]
    boolean: [布尔, 布尔值, 布尔型]
    array: [数组, 列表]
    object: [对象, 字典]
  # Words for types that are strings of a format.
  formats:
    date: [date, 日期]
    date-time: [datetime, date-time, 日期时间]
    email: [email]
    uri: [url, uri]
    uuid: [uuid]
